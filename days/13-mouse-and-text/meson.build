# This stage's games, the main one first.
games = ['whack-a-mole', 'shooter']
