"""The stated limits of an expression, and of macros."""

LENGTH = 500
EXPANDED_LENGTH = 2000
DICE_PER_TERM = 1000
SIDES = 1_000_000
OPERATORS_PER_TERM = 10
BRACKETS = 20
REPEATS = 20
DICE = 10_000
# Below 2**53, so that every reader of an export gets the same total.
TOTAL = 10**15
# The first power of 2 that passes TOTAL.
POWER = TOTAL.bit_length()
MACRO_NAME = 32
MACROS = 100
