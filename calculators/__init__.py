from calculators.compat.paths import answer_to_old_paths

answer_to_old_paths()
