"""The game on a map: checked moves, drawing, the Nazgûl, deduction and the replay."""
