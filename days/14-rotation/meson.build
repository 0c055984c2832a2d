# This stage's games, the main one first.
games = ['turret']
