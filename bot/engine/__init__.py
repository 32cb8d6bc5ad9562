"""The game itself: cards, money, rules, shoe and round. No I/O, no clock, no names."""
