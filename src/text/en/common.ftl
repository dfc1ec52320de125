list-separator = {", "}
sentence-separator = {" "}

## Refusals

fault-in = { $place }: { $fault }
fault-at = { $fault } (at character { $place })
problem-out-of-range = Use a whole number from { $min } to { $max }.
problem-not-a-number = Use a number from { $min } to { $max }.
problem-number-too-far = That number is too large or too small.
problem-one-whole-number = Enter one whole number.
problem-one-number = Enter one number.
problem-unknown-choice = “{ $given }” is not one of the choices: { $choices }.
problem-unknown-field = There is no such field. The fields are: { $fields }.
problem-missing = This is needed.
problem-not-text = Give this as text.
problem-not-an-object = Give this as an object with named fields.
problem-list-length = Give a list of { $min } to { $max } items.
problem-too-long = Use at most { $max } characters.

## Fields that several labs share

field-game = Game
field-games = Games
field-seed = Seed
field-moves = Moves
field-action = Action

## Faults of the page itself

problem-crashed = Something went wrong inside the lab. Nothing was lost; please try again.
problem-stopped = Stopped.
