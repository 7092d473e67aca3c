"""The species whose ordinary cards are Basic Pokémon, through the ninth generation, without spaces or punctuation.

That is those that evolve from nothing or from a baby, less the fossils, which evolve from a Trainer card.
"""

_BY_GENERATION = """
bulbasaur charmander squirtle caterpie weedle pidgey rattata spearow ekans pikachu sandshrew nidoran nidoranf nidoranm
clefairy vulpix jigglypuff zubat oddish paras venonat diglett meowth psyduck mankey growlithe poliwag abra machop
bellsprout tentacool geodude ponyta slowpoke magnemite farfetchd doduo seel grimer shellder gastly onix drowzee krabby
voltorb exeggcute cubone hitmonlee hitmonchan lickitung koffing rhyhorn chansey tangela kangaskhan horsea goldeen staryu
mrmime scyther jynx electabuzz magmar pinsir tauros magikarp lapras ditto eevee porygon snorlax articuno zapdos moltres
dratini mewtwo mew

chikorita cyndaquil totodile sentret hoothoot ledyba spinarak chinchou pichu cleffa igglybuff togepi natu mareep marill
sudowoodo hoppip aipom sunkern yanma wooper murkrow misdreavus unown wobbuffet girafarig pineco dunsparce gligar
snubbull qwilfish shuckle heracross sneasel teddiursa slugma swinub corsola remoraid delibird mantine skarmory houndour
phanpy stantler smeargle tyrogue hitmontop smoochum elekid magby miltank raikou entei suicune larvitar lugia hooh celebi

treecko torchic mudkip poochyena zigzagoon wurmple lotad seedot taillow wingull ralts surskit shroomish slakoth nincada
whismur makuhita azurill nosepass skitty sableye mawile aron meditite electrike plusle minun volbeat illumise roselia
gulpin carvanha wailmer numel torkoal spoink spinda trapinch cacnea swablu zangoose seviper lunatone solrock barboach
corphish baltoy feebas castform kecleon shuppet duskull tropius chimecho absol wynaut snorunt spheal clamperl relicanth
luvdisc bagon beldum regirock regice registeel latias latios kyogre groudon rayquaza jirachi deoxys

turtwig chimchar piplup starly bidoof kricketot shinx budew burmy combee pachirisu buizel cherubi shellos drifloon
buneary glameow chingling stunky bronzor bonsly mimejr happiny chatot spiritomb gible munchlax riolu hippopotas skorupi
croagunk carnivine finneon mantyke snover rotom uxie mesprit azelf dialga palkia heatran regigigas giratina cresselia
phione manaphy darkrai shaymin arceus

victini snivy tepig oshawott patrat lillipup purrloin pansage pansear panpour munna pidove blitzle roggenrola woobat
drilbur audino timburr tympole throh sawk sewaddle venipede cottonee petilil basculin sandile darumaka maractus dwebble
scraggy sigilyph yamask trubbish zorua minccino gothita solosis ducklett vanillite deerling emolga karrablast foongus
frillish alomomola joltik ferroseed klink tynamo elgyem litwick axew cubchoo cryogonal shelmet stunfisk mienfoo
druddigon golett pawniard bouffalant rufflet vullaby heatmor durant deino larvesta cobalion terrakion virizion tornadus
thundurus reshiram zekrom landorus kyurem keldeo meloetta genesect

chespin fennekin froakie bunnelby fletchling scatterbug litleo flabebe skiddo pancham furfrou espurr honedge spritzee
swirlix inkay binacle skrelp clauncher helioptile hawlucha dedenne carbink goomy klefki phantump pumpkaboo bergmite
noibat xerneas yveltal zygarde diancie hoopa volcanion

rowlet litten popplio pikipek yungoos grubbin crabrawler oricorio cutiefly rockruff wishiwashi mareanie mudbray dewpider
fomantis morelull salandit stufful bounsweet comfey oranguru passimian wimpod sandygast pyukumuku typenull minior komala
turtonator togedemaru mimikyu bruxish drampa dhelmise jangmoo tapukoko tapulele tapubulu tapufini cosmog nihilego
buzzwole pheromosa xurkitree celesteela kartana guzzlord necrozma magearna marshadow poipole stakataka blacephalon
zeraora meltan

grookey scorbunny sobble skwovet rookidee blipbug nickit gossifleur wooloo chewtle yamper rolycoly applin silicobra
cramorant arrokuda toxel sizzlipede clobbopus sinistea hatenna impidimp milcery falinks pincurchin snom stonjourner
eiscue indeedee morpeko cufant duraludon dreepy zacian zamazenta eternatus kubfu zarude regieleki regidrago glastrier
spectrier calyrex enamorus

sprigatito fuecoco quaxly lechonk tarountula nymble pawmi tandemaus fidough smoliv squawkabilly nacli charcadet tadbulb
wattrel maschiff shroodle bramblin toedscool klawf capsakid rellor flittle tinkatink wiglett bombirdier finizen varoom
cyclizar orthworm glimmet greavard flamigo cetoddle veluza dondozo tatsugiri greattusk screamtail brutebonnet
fluttermane slitherwing sandyshocks irontreads ironbundle ironhands ironjugulis ironmoth ironthorns frigibax gimmighoul
wochien chienpao tinglu chiyu roaringmoon ironvaliant koraidon miraidon walkingwake ironleaves poltchageist okidogi
munkidori fezandipiti ogerpon gougingfire ragingbolt ironboulder ironcrown terapagos pecharunt bloodmoonursaluna
"""
BASIC_SPECIES = frozenset(_BY_GENERATION.split())
