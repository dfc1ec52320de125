engine-random = Random
engine-level = Level { $level }

field-level = Level
problem-not-a-player = Use “random” or a level from { $min } to { $max }.
problem-too-open = With { $empties } empty squares, this position is too open to solve to the end. The limit is { $max }. Choose a level to get an estimate.
problem-too-open-double = With { $empties } empty squares and a double move to come, this position is too open to solve to the end. The limit is { $max }. Choose a level to get an estimate.
