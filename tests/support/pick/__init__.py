"""Pick: find a number from 1 to 6. It is the smallest whole game, and a new one starts as a copy of it."""
