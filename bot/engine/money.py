"""Money is counted in whole hundredths of a chip, so nothing is ever rounded."""

CHIP = 100
DIME = CHIP // 10
