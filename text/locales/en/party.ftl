## Placing walls

placing-place = Place or lift
placing-walls-left = Walls left
placing-by-touch = Tap the maze to place a wall that your rivals won't see coming. Tap it again to lift it.
placing-by-keys = Place walls that your rivals won't see coming: click, or move the cursor and press Enter.
placing-done = All placed. Remember them: you must get round them too.
placing-watching = The racers are placing walls in secret.
placing-not-floor = A wall can go only on plain floor.
placing-only-way = That would close the only way through.
placing-no-way-through = With your rivals' walls, that would shut someone in.

## Teams

team-red = Red team
team-blue = Blue team
team-green = Green team
team-yellow = Yellow team
teams-scaled = Smaller teams are scaled to { $racers } racers: { $sums }
team-move = Move to { $team }
teams-tied = A tie on { $points }: { $teams }
team-won = { $team } wins the race with { $points }

## Emotes

emote-wave = Hi
emote-cheer = Yay
emote-laugh = Ha
emote-wow = Wow
emote-oops = Oops
emote-again = Again

## Awards

award-walls = Meanest walls
award-walls-detail = cost others { $steps } steps
award-comeback = Best comeback
award-improved = Most improved
award-places-detail = up { $places } places
award-photo-finish = Photo finish
award-photo-finish-detail = ahead by { $time } s
award-cleanest = Cleanest route
award-cleanest-detail = { $steps } steps
award-explorer = Explorer
award-explorer-detail = walked on { $tiles } tiles
