## The first screens

name-audience = Everyone in your room sees it, and so does anyone who opens the leaderboards.
name-explanation = { name-audience } You can change it in Settings.
name-continue = Continue
name-and-you = { $name } (you)
title-tagline = One maze. Everyone at once. First one out wins.
title-play = Play
title-host = Host
title-join = Join
title-levels = Levels
title-editor = Editor
title-replays = Replays
title-settings = Settings
title-marks = Marks of your rooms: copy the folder
title-playing-as = Playing as { $name }
rejoin-offer = The game stopped while you were in a room.
rejoin = Rejoin
rejoin-no = No, thanks
quit-question = Quit Mazerace?
paste = Paste
paste-failed = The clipboard gave no text. Copy it again.
copy-failed = The clipboard cannot be used, so nothing was copied.
dropped-folder = That is a folder. Drop a maze file instead.
ok = OK
open-file = Open a file…

## Hosting and joining

host-title = Host a room
host-where = Where
host-on-server = On a server
host-address = Address
host-address-hint = race.example.org
host-open = Open the room
host-own-explanation = Friends on your network join with the invite. The room stays open while this game does. If your firewall asks, allow Mazerace.
host-remote-explanation = Anyone who can reach the server joins with the invite. The room stays open after you leave.
join-title = Join a room
join-explanation = Paste the host's invite, or type a room code or a server's address.
join-hint = Invite, code or address
join-recent = Recent
join-role = I will
join-race = Race
join-rooms-on = Rooms on { $server }
join-quick-race = Quick race
join-make-room = Make a room
join-no-rooms = No public room is open here yet.
join-nearby = On your network
join-none-nearby = Looking for rooms. They appear here as soon as someone hosts.
join-in-lobby = In the lobby
join-racing = Racing
server-hidden = (address hidden)

## Leaderboards, replays and ghosts

board-bots = Bots
board-date = Date
board-empty = No times here yet. Set the first.
board-remove = Remove the name
board-remove-question = Take { $name } off the boards?
board-remove-consequence = This computer's boards and replays will show "(removed)" in its place. The times stay. This cannot be undone.
board-not-removed = The name could not be removed: { $cause }
replay-watch = Watch
replay-play = Play
replay-pause = Pause
replay-keys = Left and Right seek, + and − set the speed, Up and Down pick a racer.
replay-save = Save
replay-saved = The replay is saved as { $file }
replay-not-saved = The replay could not be saved: { $cause }
replay-not-read = The replay could not be read: { $cause }
replay-open-title = Open a replay
replays-none = No replay is saved yet. Watch one from the results or the leaderboard, and save it there.
replays-newest = Watch the newest
ghost-race = Race this ghost
ghost-name = Ghost { $name }
ghost-missing = The replay does not hold that run.

## Levels

level-title = { $number }. { $name }
level-name = { $level ->
    [first-steps] First steps
    [heart] Sweetheart
    [key-behind] Look behind you
    [long-way] The long way round
    [fish] Big fish
    [thin-ice] Thin ice
    [shortcut] Shortcut
    [whiteout] Whiteout
    [false-friend] False friend
    [star] North star
    [spiral] The core
    [two-exits] Two exits
    [rocket] Lift-off
    [switchboard] Switchboard
    [blackout] Blackout
    [way-home] The quick way home
    [ghost] Haunted
    [doors] Hall of doors
    [word] Written in stone
    *[crown] The crown
    }
level-idea = { $level ->
    [first-steps] Find your way to the chequered flag.
    [heart] Not every maze is square.
    [key-behind] The door needs a key, and the key is not ahead.
    [long-way] The path that heads for the goal is not the short one.
    [fish] Start at the goal, and read the way back.
    [thin-ice] Spikes send you back to the start. Turn in time.
    [shortcut] A portal takes you to its twin.
    [whiteout] You see only what is near. Trust the arrow, but not too much.
    [false-friend] Look where a portal leads before you step in.
    [star] Five points, and only one has the goal.
    [spiral] The goal is in the middle. Each ring has one true gap.
    [two-exits] Either goal will do. The nearer one is the longer run.
    [rocket] Collect the key on your way through the rocket.
    [switchboard] Sealed rooms, joined only by portals.
    [blackout] Loops in the dark. Remember where you have been.
    [way-home] Once you have the key, spikes can be your friend.
    [ghost] Something has a shape, there in the fog.
    [doors] With the key, every door is a shortcut.
    [word] Run through it letter by letter.
    *[crown] Fog, a key and all that you have learnt.
    }
level-cleared = Cleared
level-targets = Gold { $gold } · Silver { $silver } · Bronze { $bronze }
level-play = Play level { $number }
level-best = Best { $time }
level-limit = Limit { $time }
level-locked = Locked
levels-cleared = { $cleared } of { $total } cleared
pack-built-in = Built-in levels
pack-open = Open a folder…
pack-open-title = Choose a folder of mazes
pack-empty = This folder has no maze that can be raced.
pack-skipped = Left out: { $reason }
pack-full = a pack has at most { $most } files
pack-file-too-large = the file is too large
pack-unsolvable = it has no way through that can be raced

## Settings

settings-new-name = A new name starts new rows on the leaderboards.
settings-name-kept = Your name is unchanged. { $problem }
settings-system-language = System
settings-volume = Volume
settings-full-screen = Full screen
settings-reduced-motion = Less motion
settings-hide-invite = Hide the invite
settings-hide-invite-explanation = For streaming: invites and addresses stay off the screen, and Copy still works.
settings-keys = Keys
settings-arrows = The arrow keys always steer as well.
settings-reset-keys = Reset the keys
settings-press-a-key = Press the new key. The arrows, Enter, Tab and Backspace are taken.

## The terminal

terminal-board = Board
terminal-page = Page
terminal-server = Server
terminal-run = Run
terminal-bot = Bot
terminal-internet = Internet
terminal-pick = Pick a name
terminal-follow = Follow
terminal-cursor = Cursor
terminal-emote = Emote
terminal-choose = Choose
terminal-hand-in = A maze's file or link:

## Inviting over the internet

internet-invite = Invite over the internet
internet-question = Invite through { $service }?
internet-consequence = Your friends' traffic will pass through { $service }, a free service that is not ours and can read it. Anyone with the new link can join your room and see this computer's boards, until you leave the room.
internet-yes = Invite
internet-connecting = Opening a tunnel… Until then the invite is for this network.
internet-open = The invite works from anywhere.
internet-ended = The tunnel closed, and is starting again.
internet-no-address = The tunnel gave no address that works, and is starting again.
internet-stop-question = Close the tunnel?
internet-stop-consequence = Whoever came over the internet is cut off, and their link stops working.
internet-stop-yes = Close the tunnel
internet-no-tunnel = This computer has no tunnel
internet-get-tunnel = Install cloudflared, from github.com/cloudflare/cloudflared, or your system's OpenSSH client. Neither needs an account.
