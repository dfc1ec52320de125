## Forms

yes = Yes
yes-also = y|true|1
no = No
no-also = n|false|0
fact = { $label }: { $value }
more-settings = More settings
add-row = + Add
remove-row = Remove
field-seed-hint = Leave it empty for new luck each time. The same number gives the same result.
problem-point-or-thousands = The point could mark decimals or thousands. Write the number without it.
