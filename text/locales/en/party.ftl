## Placing walls

placing-place = Place or lift
placing-walls-left = Walls left
placing-by-touch = Tap the maze to place a wall that your rivals won't see coming. Tap it again to lift it.
placing-by-keys = Place walls that your rivals won't see coming: click, or move the cursor and press Enter.
placing-by-cursor = Place walls that your rivals won't see coming: move the cursor and press Enter.
placing-done = All placed. Remember them: you must get round them too.
placing-watching = The racers are placing walls in secret.
placing-not-floor = A wall can go only on plain floor.
placing-only-way = That would close the only way through.
placing-no-way-through = With your rivals' walls, that would shut someone in.
drawing-by-touch = Tap between cells to add or remove walls. Racers will see only what is near, so tempt them down wrong turnings.
drawing-by-keys = Click between cells, or move the cursor and press Enter, to add or remove walls. Racers will see only what is near, so tempt them down wrong turnings.
drawing-by-cursor = Move the cursor between cells and press Enter to add or remove walls. Racers will see only what is near, so tempt them down wrong turnings.
drawing-watching = Each racer is reshaping a maze like this one, in secret.
drawing-shortest = Shortest way
drawing-done = Done
drawing-not-done = Keep drawing
drawing-not-between = Walls go between two cells.
drawing-only-way = That would close the only way. Open another first.
draw-again = Draw again
draw-again-question = Draw again?
draw-again-consequence = Each new maze takes the place of the one that its maker has handed in.
gallery-title = { $count ->
    [one] 1 maze handed in
    *[other] { $count } mazes handed in
    }
gallery-hint = Only you see these. Choose one to race, or several for a cup.
gallery-race = { $count ->
    [0] Race
    [one] Race this maze
    *[other] Race these { $count } as a cup
    }
gallery-all = Choose all
gallery-none = Choose none
hand-in-done = Your maze is handed in.
hand-in-choose = Hand in a maze…
hand-in-make = Make a maze to hand in
maze-file-assumed = The file left some things open, so they were guessed.
maze-file-open = Look at it in the editor
hand-in-too-large = That is too large to hand in. 59×59 is the largest square.
maker-next = Next is { $name }'s maze.
maker-next-you = Next is your maze.
maker-title = { $name }'s maze
advice-maker = You made this one, so you watch. You score for each racer who wanders yet finishes.
maker-made-it = made it
maker-headline = Your maze: +{ $points }
maker-rule = You gain 1 for each finisher who took { $steps } steps or more, and 1 if all who set off finished.
maker-sum = +{ $fooled } for { $steps } steps or more, +{ $all } for all finishing
racer-steps = { $steps } steps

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
