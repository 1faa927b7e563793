## Placing walls

placing-place = 放置或收回
placing-walls-left = 剩余墙数
placing-by-touch = 点击迷宫放一面对手看不见的墙，再点一次可收回。
placing-by-keys = 放下对手看不见的墙：点击迷宫，或移动光标后按 Enter。
placing-by-cursor = 放下对手看不见的墙：移动光标后按 Enter。
placing-done = 已全部放好。记住位置：你自己也得绕过去。
placing-watching = 选手们正在秘密放墙。
placing-not-floor = 墙只能放在空地上。
placing-only-way = 这样会堵死唯一的通路。
placing-no-way-through = 加上对手的墙，这样会把人困住。
drawing-by-touch = 点两格之间来加墙或拆墙。选手只能看到近处，引他们走岔路吧。
drawing-by-keys = 点击两格之间，或移动光标后按 Enter，来加墙或拆墙。选手只能看到近处，引他们走岔路吧。
drawing-by-cursor = 把光标移到两格之间后按 Enter，来加墙或拆墙。选手只能看到近处，引他们走岔路吧。
drawing-watching = 每位选手都在悄悄改造一个这样的迷宫。
drawing-shortest = 最短路线
drawing-done = 画好了
drawing-not-done = 继续画
drawing-not-between = 墙只能放在两格之间。
drawing-only-way = 这会堵死唯一的路。请先打通另一条。
draw-again = 再画一次
draw-again-question = 再画一次？
draw-again-consequence = 每个新迷宫都会替换作者之前交的那个。
gallery-title = 已交 { $count } 个迷宫
gallery-hint = 只有你能看到。选一个来比赛，或选几个组成杯赛。
gallery-race = { $count ->
    [0] 比赛
    [1] 用这个迷宫比赛
    *[other] 用这 { $count } 个办杯赛
    }
gallery-all = 全选
gallery-none = 全不选
hand-in-done = 你的迷宫已交上。
hand-in-choose = 交一个迷宫…
hand-in-make = 做一个迷宫交上去
maze-file-assumed = 文件有些地方没说清，已按猜测处理。
maze-file-open = 在编辑器里查看
hand-in-too-large = 这个迷宫太大，交不了。正方形最大是 59×59。
maker-next = 下一场是 { $name } 的迷宫。
maker-next-you = 下一场是你的迷宫。
maker-title = { $name } 的迷宫
advice-maker = 这是你做的，所以你来观战。每有一人绕远却跑完，你就得分。
maker-made-it = 作者
maker-headline = 你的迷宫：+{ $points }
maker-rule = 每有一人用了至少 { $steps } 步跑完，你得 1 分；出发的人全部跑完，再得 1 分。
maker-sum = 至少 { $steps } 步 +{ $fooled }，全部跑完 +{ $all }
racer-steps = { $steps } 步

## Teams

team-red = 红队
team-blue = 蓝队
team-green = 绿队
team-yellow = 黄队
teams-scaled = 人数较少的队伍按 { $racers } 人折算：{ $sums }
team-move = 换到{ $team }
teams-tied = { $teams }同得 { $points } 分
team-won = { $team }以 { $points } 分赢得本局

## Emotes

emote-wave = 你好
emote-cheer = 好耶
emote-laugh = 哈哈
emote-wow = 哇
emote-oops = 糟糕
emote-again = 再来

## Awards

award-walls = 最狠的墙
award-walls-detail = 让对手多走 { $steps } 步
award-comeback = 最佳逆转
award-improved = 进步最大
award-places-detail = 上升 { $places } 名
award-photo-finish = 毫厘之差
award-photo-finish-detail = 领先 { $time } 秒
award-cleanest = 最简路线
award-cleanest-detail = { $steps } 步
award-explorer = 探险家
award-explorer-detail = 走过 { $tiles } 格
