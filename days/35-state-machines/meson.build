# This stage's games, the main one first.
games = ['predator-prey', 'traffic-lights']
