"""Minecraft's loot tables, Java and Bedrock, in one ordinary situation. What is not pure chance gets a caution."""

from calculators.loot.chests.minecraft.document import is_json
from calculators.loot.chests.minecraft.reader import read_minecraft

__all__ = ["is_json", "read_minecraft"]
