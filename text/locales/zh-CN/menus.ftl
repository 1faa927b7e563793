## The first screens

name-audience = 房间里的人和查看排行榜的人都能看到这个名字。
name-explanation = { name-audience }你可以在设置中修改。
name-continue = 继续
name-and-you = { $name }（你）
title-tagline = 同一座迷宫，同时出发，先到终点者胜。
title-play = 开始游戏
title-host = 创建房间
title-join = 加入
title-levels = 关卡
title-editor = 编辑器
title-replays = 回放
title-settings = 设置
title-marks = 房间成绩表：复制文件夹路径
title-playing-as = 当前玩家：{ $name }
rejoin-offer = 游戏中断时，你还在一个房间里。
rejoin = 重新加入
rejoin-no = 不用了
quit-question = 退出 Mazerace？
paste = 粘贴
paste-failed = 剪贴板里没有文字，请重新复制。
copy-failed = 剪贴板无法使用，没有复制任何内容。
dropped-folder = 这是文件夹，请拖入迷宫文件。
ok = 确定
open-file = 打开文件…

## Hosting and joining

host-title = 创建房间
host-where = 位置
host-on-server = 远程服务器
host-address = 地址
host-address-hint = race.example.org
host-open = 开启房间
host-own-explanation = 同一网络中的朋友可以通过邀请加入。只要本游戏开着，房间就一直开放。如果防火墙询问，请允许 Mazerace。
host-remote-explanation = 能访问该服务器的人都可以通过邀请加入。你离开后房间仍会开放。
join-title = 加入房间
join-explanation = 粘贴房主的邀请，或输入房间代码、服务器地址。
join-hint = 邀请、代码或地址
join-recent = 最近使用
join-role = 我要
join-race = 参赛
join-rooms-on = { $server } 上的房间
join-quick-race = 快速比赛
join-make-room = 创建房间
join-no-rooms = 这里还没有公开的房间。
join-nearby = 局域网中的房间
join-none-nearby = 正在寻找房间。有人创建房间后会立即显示在这里。
join-in-lobby = 等待中
join-racing = 比赛中
server-hidden = （地址已隐藏）

## Leaderboards, replays and ghosts

board-bots = 机器人
board-date = 日期
board-empty = 还没有成绩，来创造第一个吧。
board-remove = 移除名字
board-remove-question = 从排行榜移除 { $name }？
board-remove-consequence = 本机排行榜和回放中，该名字将显示为“(removed)”，成绩保留。此操作无法撤销。
board-not-removed = 无法移除该名字：{ $cause }
replay-watch = 观看
replay-play = 播放
replay-pause = 暂停
replay-keys = 左右键快退快进，+ 和 − 调速，上下键选择选手。
replay-save = 保存
replay-saved = 回放已保存为 { $file }
replay-not-saved = 无法保存回放：{ $cause }
replay-not-read = 无法读取回放：{ $cause }
replay-open-title = 打开回放
replays-none = 还没有保存的回放。可以在比赛结果或排行榜中观看回放并保存。
replays-newest = 观看最新回放
ghost-race = 挑战这个幽灵
ghost-name = 幽灵 { $name }
ghost-missing = 回放中没有这条成绩。

## Levels

level-title = { $number }. { $name }
level-name = { $level ->
    [first-steps] 第一步
    [heart] 心形花园
    [key-behind] 回头看
    [long-way] 欲速则不达
    [fish] 大鱼
    [thin-ice] 薄冰
    [shortcut] 捷径
    [whiteout] 暴风雪
    [false-friend] 假朋友
    [star] 北极星
    [spiral] 核心
    [two-exits] 两个出口
    [rocket] 升空
    [switchboard] 交换机
    [blackout] 停电
    [way-home] 回家的近路
    [ghost] 闹鬼
    [doors] 千门殿
    [word] 石刻
    *[crown] 王冠
    }
level-idea = { $level ->
    [first-steps] 找到通往方格旗的路。
    [heart] 迷宫不一定是方的。
    [key-behind] 门需要钥匙，而钥匙不在前面。
    [long-way] 朝着终点的那条路并不是近路。
    [fish] 从终点往回看，路更好找。
    [thin-ice] 尖刺会把你送回起点。及时转弯。
    [shortcut] 传送门会把你送到它的另一端。
    [whiteout] 你只能看到近处。相信箭头，但别全信。
    [false-friend] 踏进传送门之前，先看它通向哪里。
    [star] 五个角，只有一个藏着终点。
    [spiral] 终点在正中。每一圈只有一个真正的缺口。
    [two-exits] 到哪个终点都行。看着近的，跑起来更远。
    [rocket] 穿过火箭时别忘了拿钥匙。
    [switchboard] 密闭的房间，只靠传送门相连。
    [blackout] 黑暗中的环路。记住你走过的地方。
    [way-home] 拿到钥匙之后，尖刺也能帮你。
    [ghost] 迷雾里有个什么形状。
    [doors] 有了钥匙，每扇门都是捷径。
    [word] 一个字母一个字母地跑。
    *[crown] 迷雾、钥匙，还有你学到的一切。
    }
level-cleared = 已通关
level-targets = 金 { $gold } · 银 { $silver } · 铜 { $bronze }
level-play = 挑战第 { $number } 关
level-best = 最佳 { $time }
level-limit = 限时 { $time }
level-locked = 未解锁
levels-cleared = 已通关 { $cleared } / { $total }
pack-built-in = 内置关卡
pack-open = 打开文件夹…
pack-open-title = 选择迷宫文件夹
pack-empty = 这个文件夹里没有可以比赛的迷宫。
pack-skipped = 已跳过：{ $reason }
pack-full = 一个关卡包最多 { $most } 个文件
pack-file-too-large = 文件太大
pack-unsolvable = 没有可以比赛的通路

## Settings

settings-new-name = 新名字在排行榜上会单独计分。
settings-name-kept = 名字未更改。{ $problem }
settings-system-language = 跟随系统
settings-volume = 音量
settings-full-screen = 全屏
settings-reduced-motion = 减少动画
settings-hide-invite = 隐藏邀请
settings-hide-invite-explanation = 适合直播：屏幕上不显示邀请和地址，但仍可复制。
settings-keys = 按键
settings-arrows = 方向键始终可以控制移动。
settings-reset-keys = 恢复默认按键
settings-press-a-key = 请按下新的按键。方向键、Enter、Tab 和 Backspace 已被占用。

## The terminal

terminal-board = 榜单
terminal-page = 翻页
terminal-server = 服务器
terminal-run = 移动
terminal-bot = 机器人
terminal-internet = 互联网
terminal-pick = 选择名字
terminal-follow = 跟随
terminal-cursor = 光标
terminal-emote = 表情
terminal-choose = 选择
terminal-hand-in = 迷宫的文件或链接：

## Inviting over the internet

internet-invite = 通过互联网邀请
internet-question = 通过 { $service } 邀请？
internet-consequence = 朋友们的流量将经过 { $service }。这是第三方的免费服务，它能读取这些流量。在你离开房间之前，拿到新链接的人都能加入房间，并查看这台电脑的排行榜。
internet-yes = 邀请
internet-connecting = 正在打开隧道……在此之前，邀请只适用于本网络。
internet-open = 这个邀请在任何地方都能用。
internet-ended = 隧道已断开，正在重新启动。
internet-no-address = 隧道没有给出可用的地址，正在重新启动。
internet-stop-question = 关闭隧道？
internet-stop-consequence = 通过互联网加入的人会断开，他们的链接也会失效。
internet-stop-yes = 关闭隧道
internet-no-tunnel = 这台电脑没有隧道程序
internet-get-tunnel = 请安装 cloudflared（github.com/cloudflare/cloudflared）或系统的 OpenSSH 客户端。两者都不需要账号。
