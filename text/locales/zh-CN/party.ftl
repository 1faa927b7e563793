## Placing walls

placing-place = 放置或收回
placing-walls-left = 剩余墙数
placing-by-touch = 点击迷宫放一面对手看不见的墙，再点一次可收回。
placing-by-keys = 放下对手看不见的墙：点击迷宫，或移动光标后按 Enter。
placing-done = 已全部放好。记住位置：你自己也得绕过去。
placing-watching = 选手们正在秘密放墙。
placing-not-floor = 墙只能放在空地上。
placing-only-way = 这样会堵死唯一的通路。
placing-no-way-through = 加上对手的墙，这样会把人困住。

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
