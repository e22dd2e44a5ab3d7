### Model-translated from locales/en/garden.ftl. docs/languages.md says how to correct it.

## This language

language-name = 简体中文
language-voices = zh-CN zh-Hans cmn zh-TW zh
decimal = { $whole }.{ $fraction }

## Choosing a language

language-title = 语言
language-in-other-words =
    { $tag ->
        [zh] 中文
       *[other] { $tag }
    }
language-no-font = 这台电脑没有那种语言的字体。请先安装一款（比如中文可用 Noto Sans CJK），再重新打开游戏。
language-not-fetched = 那种语言没能下载下来。请检查网络，再选一次。
cause-language = 可选的语言有 { $tags }

## Why a value or a move is refused. A cause is a whole clause that follows a colon, or "Sorry,".

cause-name-empty = 名字至少要有一个字
cause-name-too-long = 名字最多{ $most }个字符，这个名字有{ $length }个
cause-name-control = 名字里不能有控制字符（{ $code }）
cause-name-invisible = 名字里至少要有一个看得见的字
cause-name-taken = 有两位园丁都叫{ $name }，名字不能重复
cause-seat-count = 一局要有{ $fewest }到{ $most }位园丁，不能是{ $count }位；一个人只能和兔子比
cause-size = 花园的边长必须是{ $least }到{ $most }的整数
cause-seed = 随机码必须是0到{ $most }的整数
cause-level = 电脑的难度只能是 easy、medium 或 hard
cause-face = 头像只能是 ladybird、frog、hedgehog、duck、bee、snail、fox、mouse、mole 或 owl，电脑还可以用 nancy
cause-face-taken = 有两位园丁都用了头像 { $face }，头像不能重复
cause-face-nancy = 只有电脑才能用头像 nancy，而{ $name }是真人
cause-face-stray = 头像 { $face } 没有对应的座位；每个座位最多一个头像，要紧跟在它的 gardener 或 bot 后面
cause-die = 骰子只有1到6点，没有{ $pips }点
cause-total = 两颗骰子加起来只能是2到12点
cause-square = 格子 { $at } 在花园外面
cause-map-size = 它有{ $rows }行，但花园的边长必须是{ $least }到{ $most }的整数；各行之间请用 / 隔开，比如 ---/-f-/---
cause-map-ragged = 第{ $row }行有{ $found }格，但{ $rows }行的花园每行要有{ $rows }格
cause-map-letter = { $letter } 不能表示格子：空地用 -，花用 f，树的一部分用 t，池塘用 o
cause-map-planted = 花园一开始只有泥土和池塘，所以只能用 - 和 o
cause-off-grid =
    { $item ->
        [flower] 花种在 { $at } 会超出花园
       *[tree] 树种在 { $at } 会超出花园
    }
cause-taken = 格子 { $at } 已经种过了
cause-pond = 格子 { $at } 是池塘
cause-fenced = 篱笆挡住了兔子，它什么也吃不到
cause-pond-off-grid = { $at } 处的池塘在花园外面
cause-too-little-soil = 至少要留{ $least }格泥土，这样就只剩{ $soil }格了
cause-head-start-fills = 这样会把花园种满
cause-head-start-turns = “提前种”的回合数必须是整数，比如2
cause-head-start-too-large = 提前种得太多了：这座花园的上限是{ $most }
cause-advantage-stray = 篱笆、小苗、little 或“提前种”只属于一个座位；请只写一次，紧跟在它的 gardener 或 bot 后面
cause-little-computer = 只有真人才能当小园丁；电脑可以有小苗和篱笆
cause-rabbit = 兔子应该是 sleepy、hungry、greedy，或者1到{ $most }之间的口数
cause-size-and-garden = 边长和花园只能指定一个
cause-day = 日期要按年、月、日来写，比如 2026-12-25
cause-daily-and-more = 每日花园最多指定一位园丁，不能指定电脑、边长、花园、随机码、真骰子、合作或特殊规则
cause-no-match = 游戏还没开始
cause-roll-first = 先掷骰子，才有东西可种
cause-plant-first = 还有东西没种完
cause-already-won = 这一局已经有人赢了
cause-no-rabbit = 掷出这个点数，兔子不会来
cause-nothing-there = 格子 { $at } 里没有兔子能吃的东西
cause-too-large-to-review = 只有不超过{ $most } × { $most }的花园才能复盘，这一局是{ $side } × { $side }
cause-no-team-review = 只有比赛才能复盘，这一局是合作游戏

## Refusals that stand alone

misfit-off-grid =
    { $item ->
        [flower] 花种在 { $at } 会超出花园
       *[tree] 树种在 { $at } 会超出花园
    }
misfit-taken = 格子 { $at } 已经种过了
misfit-pond = 格子 { $at } 是池塘
name-empty = 名字至少要有一个字
name-too-long = 名字最多{ $most }个字符，这个名字有{ $length }个
name-control = 名字里不能有控制字符（{ $code }）
name-invisible = 名字里至少要有一个看得见的字
name-taken = 有两位园丁都叫{ $name }，名字不能重复

## Gardeners

level =
    { $level ->
        [easy] 简单
        [medium] 中等
       *[hard] 困难
    }
creature =
    { $creature ->
        [ladybird] 瓢虫
        [frog] 青蛙
        [hedgehog] 刺猬
        [duck] 鸭子
        [bee] 蜜蜂
        [snail] 蜗牛
        [fox] 狐狸
        [mouse] 老鼠
        [mole] 鼹鼠
        [owl] 猫头鹰
       *[nancy] 南希
    }
bot-title =
    { $level ->
        [easy] { $name }（简单电脑）
        [medium] { $name }（中等电脑）
       *[hard] { $name }（困难电脑）
    }

## The dice. $dice is a sum such as 3 + 4 = 7, and $totals a list such as 2, 4 or 8.

dice-reading =
    { $outcome ->
        [tree] { $dice }：一棵树
        [flower] { $dice }：一朵花
        [tree-and-flower] { $dice }：一棵树和一朵花
        [two-flowers] { $dice }：两朵花
        [two-trees] { $dice }：两棵树
       *[rabbit] { $dice }：兔子来了
    }
would-win = 掷出{ $totals }就赢！
roll-table-line =
    { $outcome ->
        [tree] { $totals }点：一棵树。
        [flower] { $totals }点：一朵花。
        [tree-and-flower] { $totals }点：一棵树和一朵花。
        [two-flowers] { $totals }点：两朵花。
        [two-trees] { $totals }点：两棵树。
       *[rabbit] { $totals }点：兔子来了。
    }
list-comma = { $earlier }、{ $next }
list-or = { $earlier }或{ $last }

## What happens in a game, typed in a terminal or spoken by a screen reader. $at is a row and a column.

told-goes-first = { $name }先来。
told-fenced-out = 篱笆挡住了兔子。
told-became-flower = 树种不下，就变成了一朵花！
told-gift =
    { $item ->
        [flower] 这朵花是送给{ $name }的礼物！
       *[tree] 这棵树是送给{ $name }的礼物！
    }
told-offered-little =
    { $item ->
        [flower] 给花找个位置吧。
       *[tree] 给树找个位置吧。
    }
told-rabbit-goes-on = 它蹦到了{ $name }的花园。
told-bites = 这是第{ $taken }口，一共{ $bites }口。
spoken-bites-so-far = 兔子已经吃了{ $taken }口，一共要吃{ $bites }口。
told-garden-safe = { $name }的花园种满了，再也不怕兔子了！
told-team-won = 所有花园都种满了，大家都赢了！
told-rabbit-won = 好一顿大餐！兔子赢了。
team-won = 我们成功啦！
rabbit-won = 兔子赢了
told-offered =
    { $item ->
        [flower] 有{ $places }个位置可以种花。
       *[tree] 有{ $places }个位置可以种树。
    }
no-room =
    { $item ->
        [flower] 没地方种花了。
       *[tree] 没地方种树了。
    }
typed-roll-off-roll = { $name }掷出了{ $total }点
typed-roll-off-restart = { $name }也掷出过{ $total }点，大家重来。
typed-roll-off-and-so-on = 就这样一共重来了{ $restarts }次，终于……
typed-rolled =
    { $outcome ->
        [tree] { $name }掷出 { $dice }：一棵树。
        [flower] { $name }掷出 { $dice }：一朵花。
        [tree-and-flower] { $name }掷出 { $dice }：一棵树和一朵花。
        [two-flowers] { $name }掷出 { $dice }：两朵花。
        [two-trees] { $name }掷出 { $dice }：两棵树。
       *[rabbit] { $name }掷出 { $dice }：兔子来了。
    }
typed-no-room =
    { $item ->
        [flower] 没有位置可以种花，这朵花只好放弃。
       *[tree] 没有位置可以种树，这棵树只好放弃。
    }
typed-turn-lost = { $name }跳过这一回合。
typed-planted =
    { $item ->
        [flower] { $name }在 { $at } 种了一朵花。
       *[tree] { $name }在 { $at } 种了一棵树。
    }
typed-eaten =
    { $item ->
        [flower] 兔子吃掉了 { $at } 的花。
       *[tree] 兔子在 { $at } 啃掉了树的一角。
    }
typed-nothing-to-eat = 兔子没找到吃的。
spoken-turn = 轮到{ $name }了，还剩{ $left }格。
spoken-rolled =
    { $outcome ->
        [tree] { $name }掷出了{ $total }点：一棵树。
        [flower] { $name }掷出了{ $total }点：一朵花。
        [tree-and-flower] { $name }掷出了{ $total }点：一棵树和一朵花。
        [two-flowers] { $name }掷出了{ $total }点：两朵花。
        [two-trees] { $name }掷出了{ $total }点：两棵树。
       *[rabbit] { $name }掷出了{ $total }点：兔子来了。
    }
spoken-turn-lost = 这一回合只好跳过。
spoken-planted =
    { $item ->
        [flower] 在第{ $row }行第{ $column }列种了一朵花。
       *[tree] 在第{ $row }行第{ $column }列种了一棵树。
    }
spoken-eaten =
    { $item ->
        [flower] 兔子吃掉了第{ $row }行第{ $column }列的花。
       *[tree] 兔子啃了一口第{ $row }行第{ $column }列的树。
    }
spoken-nothing-to-eat = 兔子没找到吃的。
spoken-won = { $name }用{ $rounds }轮赢了这一局！

## Hints

hint-reason =
    { $reason ->
        [fills-garden] 正好种满花园
        [next-flower-fills] 再来一朵花就种满
        [next-tree-fills] 再来一棵树就种满
        [only-place] 只有这里种得下
        [fills-gap] 填上种不下树的小空地
        [leaves-room] 还能再种{ hint-trees }棵树
        [most-places] 给树留的位置最多
       *[near-gap] 留的空地快够种树了
    }
hint-clause =
    { $reason ->
        [fills-garden] 这样正好种满花园
        [next-flower-fills] 这样再来一朵花就能种满花园
        [next-tree-fills] 这样再来一棵树就能种满花园
        [only-place] 只有这里种得下
        [fills-gap] 这样能填上种不下树的小空地
        [leaves-room] 这样还能再种{ hint-trees }棵树
        [most-places] 这样给树留的位置最多
       *[near-gap] 这样能留下一块差一点就够种树的空地
    }
hint-spoken =
    { $reason ->
        [fills-garden] 提示：第{ $row }行第{ $column }列。这样正好种满花园。
        [next-flower-fills] 提示：第{ $row }行第{ $column }列。这样再来一朵花就能种满花园。
        [next-tree-fills] 提示：第{ $row }行第{ $column }列。这样再来一棵树就能种满花园。
        [only-place] 提示：第{ $row }行第{ $column }列。只有这里种得下。
        [fills-gap] 提示：第{ $row }行第{ $column }列。这样能填上种不下树的小空地。
        [leaves-room] 提示：第{ $row }行第{ $column }列。这样还能再种{ hint-trees }棵树。
        [most-places] 提示：第{ $row }行第{ $column }列。这样给树留的位置最多。
        [near-gap] 提示：第{ $row }行第{ $column }列。这样能留下一块差一点就够种树的空地。
       *[none] 提示：第{ $row }行第{ $column }列。
    }
hint-trees =
    { $trees ->
        [1] 一
        [2] 两
        [3] 三
        [4] 四
        [5] 五
        [6] 六
        [7] 七
        [8] 八
        [9] 九
        [10] 十
       *[other] { $trees }
    }

## Awards

award-title =
    { $award ->
        [so-close] 就差一点！
        [gift-giver] 送礼小能手
        [most-trees] 种树大王
        [most-flowers] 种花大王
        [rabbits-favourite] 兔子的最爱
        [never-bitten] 一口没被啃
        [most-doubles] 对子大王
        [highest-roll] 点数之王
        [most-patient] 耐心之星
        [first-tree] 第一棵树
        [first-flower] 第一朵花
        [went-first] 早起的鸟儿
        [tree-planter] 种树能手
        [flower-grower] 养花能手
        [green-fingers] 巧手园丁
        [rabbit-feeder] 兔子饲养员
        [dot-collector] 点点收藏家
        [best-roll] 骰子高手
        [keen-gardener] 勤劳园丁
        [favourite-number] 幸运数字
        [good-company] 好伙伴
        [first-roll] 出发啦！
        [last-roll] 精彩收尾
        [roll-off] 各就各位
       *[good-sport] 最佳风度
    }
award-detail =
    { $award ->
        [so-close] 只差{ $figure }格就种满
        [gift-giver] 送出{ $figure }份礼物
        [most-trees] 种了{ $figure }棵树
        [most-flowers] 种了{ $figure }朵花
        [rabbits-favourite] 请兔子吃了{ $figure }口
        [never-bitten] { $figure }格都平平安安
        [most-doubles] 掷出{ $figure }次对子
        [highest-roll] 足足{ $figure }点
        [most-patient] 等了{ $figure }个回合
        [first-tree] 第{ $figure }轮就种下了
        [first-flower] 第{ $figure }轮就种下了
        [went-first] 掷出{ $figure }点，先出场
        [tree-planter] 种了{ $figure }棵树
        [flower-grower] 种了{ $figure }朵花
        [green-fingers] { $figure }格花木长得好
        [rabbit-feeder] 请兔子吃了{ $figure }口
        [dot-collector] 一共掷出{ $figure }点
        [best-roll] 最高掷出{ $figure }点
        [keen-gardener] 忙活了{ $figure }个回合
        [favourite-number] 骰子最爱{ $figure }点
        [good-company] 和{ $figure }位朋友一起种花
        [first-roll] 第一把掷出{ $figure }点
        [last-roll] 最后一把掷出{ $figure }点
        [roll-off] 比先后时掷出{ $figure }点
       *[good-sport] 坚持到了最后
    }

## The review. $turns is an average, such as 0.34.

review-lucky = 手气不错：比平均快{ $turns }回合
review-unlucky = 手气欠佳：比平均慢{ $turns }回合
review-no-luck = 手气不好也不坏
review-lost = 位置选得更好，平均能省{ $turns }回合
review-nothing-lost = 没有因为选位置而耽误回合
review-costliest = 第{ $round }轮最可惜：平均耽误{ $turns }回合
review-tiny-figure = 不到0.01
review-too-large = 只有不超过{ $most } × { $most }的花园才能复盘，这一局是{ $side } × { $side }。
review-not-a-race = 只有比赛才能复盘。

## The tour and the garden of the day

date =
    { $month ->
        [1] { $year }年1月{ $day }日
        [2] { $year }年2月{ $day }日
        [3] { $year }年3月{ $day }日
        [4] { $year }年4月{ $day }日
        [5] { $year }年5月{ $day }日
        [6] { $year }年6月{ $day }日
        [7] { $year }年7月{ $day }日
        [8] { $year }年8月{ $day }日
        [9] { $year }年9月{ $day }日
        [10] { $year }年10月{ $day }日
        [11] { $year }年11月{ $day }日
       *[12] { $year }年12月{ $day }日
    }
date-without-year =
    { $month ->
        [1] 1月{ $day }日
        [2] 2月{ $day }日
        [3] 3月{ $day }日
        [4] 4月{ $day }日
        [5] 5月{ $day }日
        [6] 6月{ $day }日
        [7] 7月{ $day }日
        [8] 8月{ $day }日
        [9] 9月{ $day }日
        [10] 10月{ $day }日
        [11] 11月{ $day }日
       *[12] 12月{ $day }日
    }
season =
    { $season ->
        [spring] 春天
        [summer] 夏天
        [autumn] 秋天
       *[winter] 冬天
    }
streak = 连续{ $days }天
plot = 花园长{ $side }格、宽{ $side }格，有{ $ponds }格池塘。
challenge-rival = 和{ $name }同点数
challenge-spoken = { $title }。{ $advice }{ $shape }
stars-one = 玩到最后得一星！赢了再得一星。
stars-two = 自己找出最好的位置，就能得三星。
stars-three = 种得太完美啦！
stars-spoken = 满分三颗星，得了{ $stars }颗。{ $caption }
tour-title = 跟南希游园
tour-earlier = 上一个季节
tour-later = 下一个季节
tour-garden = { $number }号花园
tour-stop =
    { $state ->
        [locked] { $number }号花园，还没解锁
       *[open] { $number }号花园。满分三颗星，得了{ $stars }颗
    }
tour-challenger = { $name }正在玩，有{ $stars }颗星。换下一位园丁
tour-locked = 玩完前一座花园，就能解锁这一座。
tour-next-plant = { $stars }星解锁
tour-opened =
    { $plant ->
        [rose] 你的花园里能长出玫瑰啦！
        [lavender] 你的花园里能长出薰衣草啦！
        [maple] 你的花园里能长出枫树啦！
        [marigold] 你的花园里能长出万寿菊啦！
        [snowdrop] 你的花园里能长出雪滴花啦！
       *[fir] 你的花园里能长出冷杉啦！
    }
tour-lesson =
    { $garden ->
        [1] 一棵树要占四格。把花种在种不了树的地方吧。
        [2] 孤零零的格子用来种花，大块的空地留给树。
        [3] 花要靠一头种。种在中间，树就没地方啦。
        [4] 树怎么种都要用到正中间那一格，把它空出来吧。
        [5] 把树靠一头种，旁边就还能再种一棵。
        [6] 哪块地有了花，就先把它种满。另一块留给树。
        [7] 每棵树都紧靠角落，这里就能种下三棵。
        [8] 花要沿着边种。种在中间会挡住树。
        [9] 这里能种两棵树，可要是有一棵在正中间就不行啦。
        [10] 两个对角各能种一棵树，别让花占了它们的地方。
        [11] 花种在最上面或最下面一行，中间那行要留给树。
        [12] 池塘边会有些小角落，先在那里种上花吧。
        [13] 每棵树都要靠边种，千万别种在正中间。
        [14] 中间那一行留给树，能留多久就留多久。
        [15] 这里只种得下一棵树。先种满四个尖角，给树留好位置。
        [16] 台阶的两头都要留给树。
        [17] 找找哪些格子种不了树，把花种到那里去。
        [18] 窄的一边种花，宽的一边种两棵树。
        [19] 一排能种三棵树，可别在树旁边留下一条窄缝哦。
        [20] 先数一数再种：一朵花放错地方，就会少种一整棵树。
        [21] 风车的每片叶子刚好种一棵树。哪片有了花，就用花把它种满。
        [22] 这里能种两棵树，都要用到中间那一行。先从角上种起吧。
        [23] 左右两边各能种一棵树，下面再种一棵。花就种在它们中间。
       *[24] 伸出去的四块地，各能种一棵树。这一招我也会，你可要当心哦！
    }
tour-name = 把{ $name }换成别的名字
daily-title = 每日花园
daily-advice = 今天大家都玩这座花园。用心种，能赢南希哦！
daily-copied = 你的花园复制好了，粘贴到聊天里吧。
daily-not-copied = 这台电脑不允许复制你的花园。
daily-heading = 疯狂南希的花园，{ $day }
daily-won = { $name }用{ $rounds }轮赢了{ $rival }！
daily-lost = { $rival }用{ $rounds }轮赢了{ $name }。
daily-of = { $day }的花园
daily-other-counts = 这不是今天的花园，不过星星照样算数。
daily-other-for-fun = 这不是今天的花园，只是玩玩，星星不会记下来。
daily-dated-counts = { $day }。星星算数。
daily-dated-for-fun = { $day }。只是玩玩，不记星星。
daily-today = 今天的

## The album

album-title = 家庭纪念册
album-empty = 每玩完一局，都会记进纪念册。
album-games = 以前的游戏
album-save = 保存纪念册
album-open = 打开纪念册
album-member = { $name }。赢了{ $wins }局，合作赢了{ $team }局，有{ $stars }颗星，连续玩了{ $days }天，种了{ $gardens }座花园。
more = 更多
album-wins = 获胜
album-team-wins = 合作获胜
album-stars = 游园星星
album-streak = 连续天数
album-gardens = 花园
album-rosettes = 奖章
album-awards = 奖章：{ $awards }。
album-others = 还有{ $count }个人
album-edit = 给{ $name }改名或移除
album-today = 每日花园，满分三颗星。{ $stars }
album-stars-of = { $name }：{ $stars }颗
album-page = 第{ $page }页，共{ $pages }页
album-team-won = 大家赢了（{ $side } × { $side }）
album-rabbit-won = 兔子赢了（{ $side } × { $side }）
album-award = { $title } × { $times }
album-no-awards = 还没有奖章。
album-won = { $name }赢了（{ $side } × { $side }）
album-won-in = { $name }赢了：{ $garden }
album-game = { $day }：{ $names }。{ $result }
album-merged = 那本纪念册已经合并进来了，里面有{ $names }个名字、{ $games }局游戏。
album-refused = 打不开那本纪念册：{ $cause }。
album-rename = 改名
album-rename-help = 想合并两张卡片，就输入另一张的名字。
album-remove = 移除
album-remove-title = 移除这张卡片？
album-remove-question = { $name }会从纪念册里消失，赢的局数和星星也一起移除。可以撤销。
album-merge-title = 同一个人？
album-merge-question = 纪念册里已经有{ $into }了。{ $name }是同一个人吗？是的话，赢的局数和星星都会合到一张卡片上。
album-merge = 合并
album-undo-rename = 撤销：把卡片和名字还给{ $name }
album-undone = { $name }回到纪念册里了，和原来一样。

## The terminal: failures and gardens. $reason is a cause.

terminal-error = 错误：{ $reason }
terminal-no-output = 无法写入输出：{ $error }
terminal-no-input = 无法读取输入：{ $error }
terminal-no-window = 这个版本没有窗口；请用 `nancys-garden text` 在终端里玩
terminal-input-ended = 游戏还没玩完，输入就结束了
terminal-cannot-write = 无法写入 { $path }：{ $error }
terminal-about-file = { $path }：{ $reason }
terminal-garden-label =
    { $left ->
        [0] { $gardener }：种满了
       *[other] { $gardener }：还剩{ $left }格
    }
terminal-rabbits-aim = 兔子吃到第{ $bites }口就赢了。
terminal-victory = { $name }用{ $rounds }轮赢了这一局！

## Text play. Commands, such as help and bot easy, are typed as they stand here.

text-title = 疯狂南希的花园
text-rules-aim =
    谁先种满花园，谁就赢。一朵花（f）占一格，一棵树（t）占 2 x 2 共四格。
    轮到你时掷两颗骰子，加起来的点数决定你得到什么：
text-rules-outcome =
    { $outcome ->
        [tree] 一棵树
        [flower] 一朵花
        [tree-and-flower] 一棵树和一朵花
        [two-flowers] 两朵花
        [two-trees] 两棵树
       *[rabbit] 兔子
    }
text-rules-detail =
    兔子会吃掉你花园里种好的一格。种得下的必须种，哪里都种不下的只好放弃。
    选格子时先写行、再写列，比如 0 1；种树时写它左上角的那一格。
    游戏中输入 help，可以看看还有哪些命令。
text-team-aim =
    在兔子吃饱之前，大家一起种满所有花园。一朵花（f）占一格，一棵树（t）占
    2 x 2 共四格。轮到你时掷两颗骰子，加起来的点数决定你得到什么：
text-team-detail =
    你的花园种不下的，就当作礼物，由你种到下一个种得下的花园里。哪里都种不下
    的树会变成花。兔子会吃掉你花园里种好的一格；你的种满了，它就去下一个没满
    的花园。选格子时先写行、再写列，比如 0 1；种树时写它左上角的那一格。
    游戏中输入 help，可以看看还有哪些命令。
text-twist-ponds = 池塘（o）里不能种东西，也不用填满。
text-twist-same-dice = 每一轮，大家的点数都一样。
text-twist-fence = { $name }有篱笆，兔子进不来。
text-twist-seedlings = { $name }有小苗：种不下的树会变成花。
text-twist-head-start = { $name }提前种好了一些：
text-help-hint = 推荐一个位置，并说明理由
text-help-gardens = 显示大家的花园
text-help-undo = 撤销真人最近种的一步
text-help-redo = 重做被 undo 撤销的那一步
text-help-correct = 撤销输错的真骰子点数
text-help-quit = 退出，并告诉你以后怎么接着玩
text-ask-size = 花园的边长是几格？（{ $least }到{ $most }，直接按回车就是{ $usual }）
text-ask-count = 有几位园丁？（{ $fewest }到{ $most }）
text-name-each = 给每位园丁起个名字。想让电脑来玩，就输入 bot easy、bot medium 或 bot hard。
text-ask-name = 第{ $number }位园丁叫什么？
text-ask-dice = { $name }，你掷出了几点？（两颗都要写）
text-ask-last-roll = { $name }的花园种满了。如果刚才的点数输错了，请输入 correct；没错就按回车。
text-ask-teams-last-roll = 这一局到此结束。如果刚才的点数输错了，请输入 correct；没错就按回车。
text-ask-place =
    { $item ->
        [flower] { $name }，花种在哪里？（行 列）
       *[tree] { $name }，树的左上角放在哪里？（行 列）
    }
text-sorry = 抱歉，{ $reason }。
text-not-a-count = 这不是园丁的人数
text-line-too-long = 这一行太长了
text-line-not-text = 这一行不是 UTF-8 文本
text-not-a-pair =
    { $wanted ->
        [place] 这不是两个整数：请输入行和列，比如 0 1，或者输入 help
       *[dice] 这不是两个整数：请输入每颗骰子的点数，比如 3 4，或者输入 help
    }
text-huge-number =
    { $wanted ->
        [place] 这个数太大了：请输入行和列，比如 0 1
       *[dice] 这个数太大了：请输入每颗骰子的点数，比如 3 4
    }
text-welcome-back = 欢迎回来。输入 help 可以查看规则和命令。
text-who-goes-first = 谁先来？
text-turn-heading = 第{ $round }轮：{ $gardener }
text-bites = 兔子吃了{ $eaten }口，一共{ $bites }口。
text-would-win = 掷出{ $totals }点就能赢。
text-hint = 试试 { $at }：{ $reason }。
text-hint-bare = 试试 { $at }。
text-undone = 刚才种的已经撤销了。
text-nothing-to-undo = 没有真人种的东西可以撤销
text-redone = 那一步已经重做了。
text-nothing-to-redo = 没有可以重做的步骤
text-corrected = 刚才的点数已经撤销了。
text-nothing-to-correct = 只有已经输入的真骰子点数才能改
text-results = 最终结果
text-seed = 这一局的随机码是{ $seed }。

## The advise command

advise-bad-garden = 花园有误：{ $reason }
advise-full = 这座花园已经种满了。
advise-exact = 按最佳种法，平均{ $turns }回合能种满这座花园。
advise-estimate = 按最佳种法，估计平均{ $turns }回合能种满这座花园。
advise-winning-totals = 这一回合就能种满的点数：{ $totals }。
advise-bad-rival = 对手有误：{ $reason }
advise-too-many-rivals = 一局最多有{ $most }个对手
advise-chance-exact = 现在轮到这座花园掷骰子，如果大家都用最佳种法，它的胜率是{ $percent }%。
advise-chance-estimate = 现在轮到这座花园掷骰子，如果大家都用最佳种法，它的胜率估计是{ $percent }%。
advise-roll =
    { $outcome ->
        [tree] 掷出{ $total }点，得到一棵树。
        [flower] 掷出{ $total }点，得到一朵花。
        [tree-and-flower] 掷出{ $total }点，得到一棵树和一朵花。
        [two-flowers] 掷出{ $total }点，得到两朵花。
        [two-trees] 掷出{ $total }点，得到两棵树。
       *[rabbit] 掷出{ $total }点，兔子就来了。
    }
advise-no-choice = 没有什么可选的。
advise-plant =
    { $item ->
        [flower] 在 { $at } 种一朵花：{ $reason }。
       *[tree] 在 { $at } 种一棵树：{ $reason }。
    }
advise-plant-bare =
    { $item ->
        [flower] 在 { $at } 种一朵花。
       *[tree] 在 { $at } 种一棵树。
    }

## The review command

review-heading-exact = { $size }花园里的运气和本领。以下是精确值。
review-heading-estimates = { $size }花园里的运气和本领。以下是估计值。
review-findings =
    { $luck }。
    { $lost }。
review-costliest-garden = 最可惜的一步在第{ $round }轮，平均耽误{ $turns }回合。当时的花园是这样的：
review-played = 当时的种法：{ $plants }。
review-better = 更好的种法：{ $plants }。
review-plant =
    { $item ->
        [flower] 在 { $at } 种花
       *[tree] 在 { $at } 种树
    }
review-plants = { $earlier }，再{ $next }

## The simulate command

simulate-bad-count = 数量必须是1到{ $most }的整数
simulate-bad-seats = { $reason }：请为每个座位写一次 --bot
simulate-progress = 已完成{ $done }局，共{ $games }局，还需 { $time }
simulate-heading = { $size }的花园，共{ $games }局，随机码{ $seed }。
simulate-garden = 每座花园都是 { $rows }。
simulate-team = 队员：{ $gardeners }。
simulate-row-team = 大家
simulate-row-rabbit = 兔子
simulate-column-gardener = 园丁
simulate-column-wins = 胜局
simulate-column-rate = 胜率
simulate-column-interval = 95%置信区间
simulate-column-rounds = 轮数
simulate-column-games = 局数
simulate-interval = { $low }%至{ $high }%
simulate-mean = 平均每局{ $rounds }轮。

## Why a file is refused. Each is a clause about the file. Fields in quotation marks are never translated.

record-refused = { $file }：{ $cause }
record-standard-input = 标准输入
record-unreadable = 文件无法读取：{ $cause }
record-too-large = 文件超过了 { $megabytes } MB，游戏记录不会这么大
record-not-text = 文件不是 UTF-8 文本，可能是图片或其他类型的文件
record-empty = 文件是空的
record-other-kind = 这是其他类型的文件，不是这个游戏的
record-cut-off = 文件到第{ $line }行就断了
record-broken-json = 文件第{ $line }行第{ $column }列多了或少了一个字符
record-malformed = 文件第{ $line }行有错：{ $fault }
record-malformed-turn = 文件第{ $line }行有错：在第{ $turn }回合，{ $fault }
record-later-format = 文件用的是格式{ $format }，来自更新的游戏版本；这个版本能读的是格式{ $known }
record-format-zero = 文件里写的是格式0，但格式编号从1开始
record-roll-off-count = 有{ $seats }位园丁，比先后时却掷了{ $rolls }次
record-roll-off-repeats = 比先后时有点数重复，那一次不能算数
record-bad-ponds = 文件里的池塘不合规则：{ $cause }
record-bad-head-start = { $name }的“提前种”不合规则：{ $cause }
record-illegal = 第{ $turn }回合（{ $name }）违反了规则：{ $cause }
record-plants-too-much = 种的东西比掷到的多，或者比种得下的多
record-unfinished = 有东西种得下却没有种，而只有最后一个回合可以没种完
record-bite-missing = 兔子来过，却没记下它吃了哪一格
record-field-missing = 缺少 "{ $field }"
record-field-repeated = 有一个字段写了两次
record-field-album = 那里有些内容不符合纪念册的格式
record-field-format = "format" 应该是一个整数，不加引号
record-field-size = "size" 应该是{ $least }到{ $most }的整数，不加引号
record-field-seed = "seed" 应该是0到{ $most }的整数，不加引号
record-field-real-dice = "real_dice" 应该是 true 或 false，不加引号
record-field-same-dice = "same_dice" 应该是 true 或 false，不加引号
record-field-ponds = "ponds" 应该是格子的列表，比如 [[0, 3], [3, 0]]
record-field-fence = "fence" 应该是 true 或 false，不加引号
record-field-seedlings = "seedlings" 和 "little" 应该是 true 或 false，不加引号
record-field-bites = "bites" 应该是1到{ $most }之间的整数
record-field-head-start = "head_start" 应该包含 "trees" 和 "flowers"，两者都是格子的列表，比如 [[0, 0]]
record-field-gardeners = "gardeners" 应该是列表，每一项都有 "name"
record-field-name = "name" 应该是加了引号的文字
record-field-bot = "bot" 应该是 "easy"、"medium" 或 "hard"
record-field-roll-off = "roll_off" 应该包含 "restarts" 和 "dice"
record-field-restarts = "restarts" 应该是不小于0的整数，不加引号
record-field-roll-off-dice = 比先后时每位园丁应该有两颗骰子，比如 [[4, 6], [6, 6]]
record-field-turns = "turns" 应该是列表，每一项都有 "dice"
record-field-dice = "dice" 应该是两个1到6的数，比如 [3, 4]
record-field-planted = "planted" 应该是格子的列表，比如 [[0, 0], [2, 1]]
record-field-eaten = "eaten" 应该是一个格子，比如 [0, 1]
record-field-challenge = "challenge" 应该包含 "tour" 和花园编号，或者 "daily" 和日期

## The replay command

record-turns = { $count }个回合
record-legal = 这一局符合规则：花园{ $side } × { $side }，随机码{ $seed }，共{ $rounds }轮、{ $turns }。
record-to-plant =
    { $item ->
        [flower] { $name }还有一朵花要种。
       *[tree] { $name }还有一棵树要种。
    }
record-rolls-next = 接下来轮到{ $name }掷骰子。

## Why a file cannot be read or written. Each is a clause that follows a colon.

storage-not-found = 没有这个文件或文件夹
storage-not-allowed = 它是只读的，或者你没有权限
storage-read-only-disk = 磁盘是只读的
storage-full = 存储空间不够了
storage-is-a-folder = 这是文件夹，不是文件
storage-not-a-folder = 路径里有一段是文件，不是文件夹
storage-taken = 别的程序在那里放了一个同名文件
storage-too-large = 文件会大得再也打不开
storage-bad-name = 文件不能叫这个名字
storage-not-text = 它不是 UTF-8 文本
storage-other = 系统提示“{ $message }”

## Saving in the terminal

storage-record-exists = { $file } 已经存在；请记录到新文件，或者加上 --resume 接着玩这一局
storage-record-unwritable = 无法把游戏记录到 { $file }：{ $cause }
storage-record-needs-file = --record 需要一个文件，不能写到标准输出
storage-resume-needs-file = --resume 需要一个文件，不能读取标准输入；请先把记录存成文件
storage-bad-option = { $option } { $value }：{ $cause }
storage-every-step-saved = 每一步都会保存。中途退出的话，以后可以这样接着玩：
storage-saved = 游戏保存好了。可以这样接着玩：
storage-copy-to-resume = 想接着玩，请把下面的内容复制到文件里，供 --resume 使用：
storage-copy-to-keep = 记录没能保存。想留着它，请把下面的内容复制到文件里：
storage-cannot-save = 警告：游戏无法保存：{ $cause }。游戏继续。
storage-cannot-save-to = 警告：游戏无法保存到 { $file }：{ $cause }。游戏继续。
storage-browser-full = 这个浏览器的存储空间满了
storage-browser-blocked = 这个浏览器的存储被禁用了

## The window's notices. $cause is a clause.

ui-game-title = 疯狂南希的花园
ui-unsaved = 游戏没能保存：{ $cause }。你可以接着玩，但离开后这一局就找不回来了。
ui-unsaved-settings = 这项更改没能保存：{ $cause }。离开后就会恢复原样。
ui-unsaved-album = 纪念册没能保存：{ $cause }。请把它存成文件，不然离开后新内容就找不回来了。
ui-unsaved-room = 没能记住这个房间：{ $cause }。如果离开这个页面，就得请房主把座位转交给你。
ui-unreadable =
    { $what ->
        [settings] 打不开你的设置：{ $cause }。
        [album] 打不开你的纪念册：{ $cause }。
        [rooms] 打不开你的联机房间列表：{ $cause }。
       *[game] 打不开你的存档：{ $cause }。
    }
ui-kept-as = 文件已保留为 { $file }。
ui-left-in-place = 文件还留在原处。
ui-not-deleted = 那一局没能删除：{ $cause }。
ui-record-refused = 打不开那个文件：{ $cause }。
ui-missing-letters = 名字里有些字在这台设备上显示不了，会变成“?”。名字仍会照原样保存。
ui-chooser-open = 打开游戏记录或纪念册
ui-chooser-save =
    { $what ->
        [picture] 保存这张图片
        [album] 保存这本纪念册
       *[game] 保存这局游戏
    }
ui-chooser-kind = 游戏记录和纪念册
ui-saved-as =
    { $what ->
        [picture] 图片已保存为 { $path }。
        [album] 纪念册已保存为 { $path }。
       *[game] 游戏已保存为 { $path }。
    }
ui-not-saved-as =
    { $what ->
        [picture] 图片没能保存为 { $path }：{ $cause }。
        [album] 纪念册没能保存为 { $path }：{ $cause }。
       *[game] 游戏没能保存为 { $path }：{ $cause }。
    }
ui-no-chooser-to-save =
    { $what ->
        [picture] 这台电脑没有选择文件的窗口，所以图片已保存为 { $path }。
        [album] 这台电脑没有选择文件的窗口，所以纪念册已保存为 { $path }。
       *[game] 这台电脑没有选择文件的窗口，所以游戏已保存为 { $path }。
    }
ui-no-chooser-to-open = 这台电脑没有选择文件的窗口。把记录或纪念册拖到游戏里，就能打开。
ui-no-picture = 图片没能生成。
ui-bad-link = 这个链接用不了：{ $cause }。
ui-link-copied = 链接复制好了。打开它的人会掷出一模一样的点数。
ui-link-copied-other-dice = 链接复制好了。打开它的人会有同样的花园和园丁，但点数不一样。
ui-no-window =
    { $why ->
        [display] 没有可以打开窗口的显示器
        [adapter] 没有找到能绘制窗口的显卡
        [stopped] 显卡停止了绘制窗口
       *[other] 窗口没能打开（{ $detail }）
    }。你仍然可以在终端里玩：`nancys-garden text`
ui-graphics-stopped = 画面显示出故障了。

## The web page's loader. The page reads these and ui-game-title itself, so each is plain text on one line.

page-loading = 正在加载游戏
page-reload = 刷新
page-missing-file = 游戏没能加载
page-missing-file-advice = 有一个文件没下载下来。请检查网络，然后刷新。
page-no-webgl = 这个浏览器显示不了游戏
page-no-webgl-advice = 游戏需要 WebGL2。请在浏览器设置里打开图形加速，或者换个浏览器试试。
page-context-lost = 画面不见了
page-context-lost-advice = 浏览器中断了游戏的画面。刷新一下，就能从存档接着玩。
page-crash = 游戏停止运行了
page-crash-advice = 抱歉，出了点问题。刷新一下，就能从存档接着玩。
page-stalled = 下载卡住了
page-stalled-advice = 好一会儿没收到数据了。请检查网络，然后再等等，或者刷新一下。

## The web page's own dialogs

ui-page-cancel = 取消
ui-page-link-title = 请复制

## What is only read out

ui-said-button = { $label }，按钮。
ui-said-cursor-fits = 第{ $row }行第{ $column }列。种得下。
ui-said-cursor-misfit = 第{ $row }行第{ $column }列。{ $reason }。
ui-said-refused = 抱歉，{ $cause }。
ui-said-effects = 音效音量{ $level }，最大{ $most }。
ui-said-music = 音乐音量{ $level }，最大{ $most }。
ui-said-muted = 声音已关闭。
ui-said-unmuted = 声音已打开。
ui-said-size = { $side }乘{ $side }。
ui-said-warning = 小心！种了这朵花，就没地方种树了。换个位置吧；还是想种在这里，就再按一次。
ui-said-undone = 已撤销。
ui-said-redone = 已重做。
ui-said-roll-taken-back = 刚才的点数已经撤销了。
ui-said-caught-up = 这一局在另一个窗口里有了新进展。
ui-said-looking =
    正在看{ $name }的花园。还剩{ $left }格，{ $places ->
        [0] 没地方种树了
       *[other] 有{ $places }个位置可以种树
    }。
ui-said-one-die = 一颗骰子是{ $pips }点。
ui-said-seat = 已选{ $name }的座位。

## Buttons and words that several screens share

ok = 好
done = 完成
back = 返回
close = 关闭
home = 首页
menu = 菜单
help = 怎么玩
continue = 继续
undo = 撤销
redo = 重做
fix-roll = 改点数
hint = 提示
zoom = 缩放
full-screen = 全屏
page-back = 上一页
page-forward = 下一页
person = 真人
percent = { $percent }%
round = 第{ $round }轮
wins = { $name }赢啦！
roll-table-cell =
    { $outcome ->
        [tree] 树
        [flower] 花
        [tree-and-flower] 树 + 花
        [two-flowers] 两朵花
        [two-trees] 两棵树
       *[rabbit] 兔子偷吃
    }

## Home and set-up. $state says whether a choice is the chosen one.

home-together = 一起玩
home-last-game = 上一局
home-game-of = { $title }：{ $names }
home-turn-of = 轮到{ $name } · 第{ $round }轮
set-up-who-is-this = 这是谁？
set-up-which = 玩哪一种？
set-up-play = 开始
set-up-race = 比一比
set-up-team = 一起赢兔子
set-up-rabbit =
    { $rabbit ->
        [sleepy] 瞌睡兔
        [greedy] 贪吃兔
       *[hungry] 饿饿兔
    }
set-up-bites = { $choice }：兔子吃到第{ $bites }口就赢
set-up-little = 小园丁
set-up-little-in-race = { $choice }。篱笆挡住兔子，种不下的树会变成花
set-up-little-in-team = { $choice }。种不下的树会变成花
set-up-face = 选个头像
set-up-help =
    { $help ->
        [fence] 有篱笆
        [seedlings] 有小苗
       *[head-start] 提前种
    }
set-up-add = 添加园丁
set-up-rename = 给{ $name }改名
set-up-remove = 移除{ $name }
set-up-seat =
    { $level ->
        [easy] { $name }：{ $creature }，简单电脑
        [medium] { $name }：{ $creature }，中等电脑
        [hard] { $name }：{ $creature }，困难电脑
       *[none] { $name }：{ $creature }，真人
    }
set-up-computer =
    { $level ->
        [easy] 简单电脑
        [medium] 中等电脑
       *[hard] 困难电脑
    }
set-up-choice =
    { $state ->
        [chosen] { $choice }，已选
        [taken] { $choice }，和另一位园丁交换
       *[free] { $choice }
    }
set-up-preset =
    { $preset ->
        [quick] 快速
        [family] 家庭
       *[long] 慢玩
    }
set-up-minutes = { $minutes }分钟
set-up-preset-spoken = { $preset }：{ $side }乘{ $side }
set-up-smaller = 花园小一点
set-up-larger = 花园大一点
set-up-real-dice-on = 真骰子：开
set-up-real-dice-off = 真骰子：关
set-up-ponds = 池塘
set-up-dig = 点一下，挖池塘
set-up-square =
    { $state ->
        [pond] 第{ $row }行第{ $column }列：池塘
       *[soil] 第{ $row }行第{ $column }列：泥土
    }
set-up-no-pond = 这里不能挖池塘：{ $cause }。
set-up-fence-on = 篱笆：开
set-up-fence-off = 篱笆：关
set-up-seedlings-on = 小苗：开
set-up-seedlings-off = 小苗：关
head-start-none = 提前种：每档约省一回合
head-start-saves = 提前种：约省{ $turns }回合
head-start-working = 提前种：正在计算……
head-start-less = 减一档。{ $now }
head-start-more = 加一档。{ $now }

## The roll-off

roll-off-title = 谁先来？
roll-off-everyone = 大家掷骰子……
roll-off-rule = 只要有两人点数一样，就重来
roll-off-clash = 都是{ $total }点！重来
roll-off-same = { $name }和{ $other }的点数一样
roll-off-again = 一遍又一遍……
roll-off-restarts = 一共重来了{ $restarts }次
roll-off-first = { $name }先来！
roll-off-highest =
    { $restarts ->
        [0] 点数最大的先来
       *[other] 重来{ $restarts }次后，点数最大的先来
    }

## The play screen

play-turn-of = 轮到{ $name }
play-garden-of = { $name }的花园
play-roll = 掷骰
play-plant = 种下
play-give = 送出
play-gift-for = 送给{ $name }的礼物！
play-became-flower = 树变成了花
play-where = 种在哪里呢？
play-not-here = 这里种不下
play-warning = 小心！会种不下树
play-wide-view = 并排看所有花园
lesson-goal = 谁先种满花园，谁就赢
lesson-team-goal = 种满所有花园就赢
lesson-skip = 跳过南希的讲解
play-enter-dice = 输入点数
play-roll-the-dice = 掷骰子吧
play-roll-your-own = 自己掷两颗骰子吧
play-rolled = { $name }掷出{ $total }点
play-places-fit = 有{ $places }处可以种
play-tap-again = 再点一下就种下
play-good-place = 好位置
play-turn-lost = 种不下，跳过这回合
play-full-in = { $rounds }轮就种满啦
play-seat = { $name }的花园，还剩{ $left }格
turn-choosing = 正在选位置
turn-planted =
    { $outcome ->
        [tree] 种了一棵树
        [tree-and-flower] 种了树和花
        [two-flowers] 种了两朵花
        [two-trees] 种了两棵树
       *[flower] 种了一朵花
    }
turn-no-room =
    { $item ->
        [flower] 没地方种花了
       *[tree] 没地方种树了
    }
turn-room-for-one =
    { $item ->
        [flower] 只种得下一朵花
       *[tree] 只种得下一棵树
    }
turn-half-lost =
    { $item ->
        [flower] 种了花，树种不下
       *[tree] 种了树，花种不下
    }
turn-rabbit-wakes = 兔子醒啦
turn-nibbled =
    { $item ->
        [flower] 兔子吃了一朵花
       *[tree] 兔子啃了一口树
    }
turn-found-nothing = 兔子没找到吃的
turn-gave = 送出了礼物
turn-fenced-out = 篱笆挡住啦！

## The results, the replay and the review

results-replay = 看回放
results-picture = 图片
results-winner-spoken =
    { $wins ->
        [0] { $name }赢啦！
       *[other] { $name }赢啦！已经赢了{ $wins }局。
    }
results-award-spoken =
    { $wins ->
        [0] { $name }：{ $title }。{ $detail }。
       *[other] { $name }：{ $title }。{ $detail }。已经赢了{ $wins }局。
    }
results-feast = 好一顿大餐！
results-review = 复盘
results-save = 保存
results-share = 分享
results-again = 重玩
results-onwards = 继续
results-tour = 游园
results-step-down = 下一局，{ $name }的“提前种”减一档。
results-not-counted = 这一局来自链接或文件，不记进纪念册。
results-tie = { $names }也种满了，但这一轮{ $name }排在前面。
results-away = 离线：{ $names }。
results-waiting = 等着玩：{ $names }。
even-up = 让一让
even-up-rule = 连输两局，“提前种”就加一档；赢一局，就减一档。
even-up-little-rule = 小园丁有篱笆，种不下的树会变成花。
even-up-for = { $name }。{ $head_start }
replay = 回放
replay-start = 开头
replay-play = 播放
replay-pause = 暂停
replay-back = 上一步
replay-next = 下一步
replay-end = 结尾
review-title = 是运气吗？
review-previous = 上一位园丁
review-next = 下一位园丁
review-working = 正在计算……{ $percent }%
review-exact = 以完美种法为标准
review-estimates = 估计值：泥土不超过16格时才精确
review-no-regret = 每一步都很棒
review-move-played = 当时
review-move-better = 更好
review-spoken = { $answer }满分三颗星：好手气得了{ $luck }颗，好位置得了{ $skill }颗。
review-spoken-move = { $review }第{ $round }轮有更好的种法。{ $reason }。
review-luck = 好手气
review-skill = 好位置
review-figures = 详细数据
review-one-move = 第{ $round }轮的一步
review-try-again = 再试一次
review-watch = 看回放
review-fills-sooner = 能更快种满花园
review-mended = 对啦！{ $reason }
review-not-mended = 还有更好的位置哦
review-short-answer =
    { $answer ->
        [won-by-dice] 是的，{ $name }赢在手气比第二名好。
        [won-by-less-bad-luck] 是的，{ $name }赢在手气没有第二名那么差。
        [won-by-planting] 不是，{ $name }赢在位置比第二名选得好。
        [won-by-smaller-slips] 不是，{ $name }赢在失误比第二名小。
        [won-by-both] 不全是：{ $name }比第二名手气好，位置也选得好。
        [won-by-less-trouble] 不全是：{ $name }赢在手气没那么差，失误也小一些。
        [won-by-head-start] 不是，{ $name }赢在有“提前种”。
        [won-by-fence] 不是，{ $name }赢在有篱笆。
        [won-by-seedlings] 不是，{ $name }赢在有小苗。
        [won-by-seedlings-and-fence] 不是，{ $name }赢在有小苗和篱笆。
        [won-by-bites] 是的，点数都一样，{ $name }赢在兔子啃的地方巧。
        [won-by-fit] 不全是：点数都一样，{ $name }选的位置碰巧合适。
        [won-by-going-first] 是的，{ $name }赢在先掷骰子。
        [planted-well] 是的：{ $name }种得很好，只是赢家的手气更好。
        [dice-would-help] 多半是：{ $name }的手气没有赢家那么好。
        [had-worse-luck] 多半是：{ $name }的手气比赢家还要差。
        [places-would-help] 这次不是：{ $name }要是选好位置，还能更棒。
        [lucky-but-outdone] 不全是：{ $name }手气不错，但赢家手气更好，种得也更好。
        [lost-to-head-start] 不是，赢家靠“提前种”才领先{ $name }。
        [lost-to-fence] 不是，赢家靠篱笆才领先{ $name }。
        [lost-to-seedlings] 不是，赢家靠小苗才领先{ $name }。
        [lost-to-seedlings-and-fence] 不是，赢家靠小苗和篱笆才领先{ $name }。
        [lost-to-bites] 是的：{ $name }的点数一样，只是兔子啃了别的格子。
        [lost-to-fit] 不全是：{ $name }的点数一样，只是更适合别的位置。
        [lost-to-going-first] 是的：{ $name }也只差一点点，只是赢家先掷。
       *[both-would-help] 不全是：{ $name }缺点儿手气，位置也能选得更好。
    }
review-dice-fitted = 点数很合适：比平均快{ $turns }回合
review-dice-did-not-fit = 点数不合适：比平均慢{ $turns }回合
review-question-and-answer = 是运气吗？{ $answer }
chart-title = 每一轮已种好的格数
chart-start = 开局
chart-chances = 每个回合的获胜机会
chart-turning-point = 转折点：第{ $round }轮
chart-working = 正在计算获胜机会……

## Dialogs. $names is a list of gardeners, and $progress is saved-progress.

notice-title = 南希有话说
name-title = 园丁的名字
name-limit = 最多{ $most }个字符。
dice-title = 你掷出了几点？
dice-pick = 每行选一颗骰子
dice-face =
    { $die ->
        [1] 第一颗骰子：{ $pips }点
       *[other] 第二颗骰子：{ $pips }点
    }
saved-games = 游戏存档
saved-progress = 第{ $round }轮，{ $side } × { $side }
saved-progress-in = 第{ $round }轮：{ $garden }
saved-continue = 继续：{ $names }。{ $progress }
saved-delete-game = 删除{ $names }的这一局
saved-delete-title = 删除这一局？
saved-delete-question = { $names }。{ $progress }。删除后就找不回来了。
saved-room-title = 腾个地方？
saved-room-question = 已经存了{ $most }局没玩完的游戏。想开新的一局，就得删掉最早的那局：{ $names }。{ $progress }。
saved-keep = 留着
saved-delete = 删除
saved-download = 下载
saved-damaged = 下载损坏的存档{ $number }
saved-go-on-title = 接着玩？
saved-go-on-question = { $names }的这一局已经开始了。{ $progress }。
saved-afresh = 重新开始
menu-with-seed = 菜单 · 随机码{ $seed }
menu-effects = 音效
menu-effects-down = 音效小声点
menu-effects-up = 音效大声点
menu-music = 音乐
menu-music-down = 音乐小声点
menu-music-up = 音乐大声点
menu-speed = 速度
menu-speed-name =
    { $speed ->
        [fast] 快速
        [instant] 极速
       *[normal] 正常
    }
menu-speed-choice =
    { $speed ->
        [fast] 速度：快速
        [instant] 速度：极速
       *[normal] 速度：正常
    }
menu-speed-chosen =
    { $speed ->
        [fast] 速度：快速，已选
        [instant] 速度：极速，已选
       *[normal] 速度：正常，已选
    }
menu-mute = 静音
menu-auto-roll = 自动掷骰子
menu-reduced-motion = 减少动画
menu-switch =
    { $state ->
        [on] { $label }：开
       *[off] { $label }：关
    }
menu-open = 打开文件
menu-save = 保存到文件

## Help

help-goal = 谁先种满花园，谁就赢。看看跑道，就知道谁领先。
help-roll = 轮到你时，掷两颗骰子。加起来的点数决定种什么。
help-sizes = 一朵花占一格。一棵树占四格，像个“田”字。
help-plant = 想种在哪里，就点哪里。用触摸屏要点两下。
help-no-room = 种不下的只好放弃，记得给树留地方！
help-rabbit = 掷到兔子，它就会吃掉你花园里的一格。
help-team-goal = 在兔子装满盘子之前种满所有花园，大家就一起赢。
help-team-no-room = 种不下的就送给朋友。哪里都种不下的树会变成花。
help-team-rabbit = 兔子每吃一格，就装满一个盘子。种满的花园不会被吃。
help-got-it = 知道啦
help-rules = 规则
help-keys = 按键
key-enter = 回车、空格
key-presses = 掷骰、种下或确认
key-arrows = 方向键
key-moves = 移动光标或焦点
key-tab = Tab
key-next = 下一个按钮
key-escape = Esc
key-back = 菜单或返回
key-undo = 撤销、重做
key-zoom = 缩放大花园
key-mute = 打开或关闭声音
key-spoken = { $key }：{ $effect }。

## A server's refusals. Players read most of them, and the authors of scripts the rest.

no-because = 这样不行：{ $cause }。
no-malformed = 这条消息不符合协议：{ $detail }。
no-too-large = 一条消息最多{ $most }字节。
no-hello = 每个连接都要以一条 hello 开头，用来指定或创建房间。
no-at = 这条命令需要房间状态里的 at。
no-dice = 这个房间用的是真骰子，所以掷骰时要给出点数。
no-token = 这需要一个令牌：32位十六进制数字，由你自己生成并保管。
no-old-client = 游戏和服务器的版本不一样。请更新较旧的那个。
no-other-origin = 其他网站的页面不能使用这台服务器。如果用了代理，请给服务器设置 --public-url。
no-such-room = 找不到这几个字母对应的房间，它可能已经关闭了。
no-such-album = 找不到这把钥匙对应的纪念册。
no-such-route = 服务器不支持这个请求。
no-such-seat = 这个座位上没有人，可能已经离开了。
no-seats-full = { $most }个座位都坐满了。
no-watchers-full = 这个房间的观众已经满了。
no-log-full = 这个房间已经玩到上限了。请创建一个新房间。
no-server-full = 服务器满了。过一会儿再试试吧。
no-garden-too-large = 联机时，花园最大是{ $most } × { $most }。
no-started = 游戏已经开始了。你可以先看看，下一局再加入。
no-team-at-once = 团队游戏要互送礼物，所以总是轮流玩。
no-host-only = 只有房主才能这样做。
no-not-your-seat = 你得有自己的座位才行。
no-not-away = 只有座位上的人离线了，或者让大家等了太久，才能这样做。
no-not-open = 房主还没有转交这个座位。
no-not-a-bot = 只有电脑才分难度。
no-not-your-turn = 还没轮到你呢。
no-not-local = 这台服务器只回应自己所在的网络。管服务器的人可以用 --listen 更改。
no-nothing-to-undo = 你只能撤销自己的上一步，而且要赶在下次掷骰子之前。
no-stale = 游戏已经有了新进展。
no-too-many-messages = 一下子发的消息太多了，慢一点吧。
no-too-many-rooms = 你所在的网络创建了太多房间。请等一分钟。
no-too-many-guesses = 你所在的网络输错房间码的次数太多了。请等一分钟。
no-too-many-sockets = 你所在的网络连进来的设备太多了。
no-unavailable = 服务器暂时存不了东西。请再试一次。
no-damaged = 这个房间损坏了，打不开。
no-restarting = 服务器正在重启。
no-replaced = 你在太多窗口里打开了这个房间，所以这个窗口已经退出了。
no-unknown-name = 这台服务器不认识地址里的名称。管服务器的人可以用 --public-url 设置。
no-upgrade = 这个地址只接受 WebSocket。服务器前面的代理必须转发 Upgrade 请求头。
cause-not-a-link = 服务器的链接应该像 http://192.168.1.5:8080 这样
cause-already-hosting = 另一个游戏窗口已经在做主机了
cause-not-a-domain = 域名是像 garden.example.org 这样的公开名称，不带端口和路径
cause-no-family-key = 纪念册的链接以 #album= 和钥匙结尾
cause-local-link = 这个地址只能在这个 Wi-Fi 里使用
cause-other-rules = 其中有一步不合规则
cause-not-a-code = 房间码是{ $letters }个英文字母，不含元音字母和数字
cause-incomplete-link = 需要房间的完整链接，结尾是 ?room= 加房间码

## Starting a server

serve-listening = 正在监听 { $address }
serve-also = 也可访问 { $address }
serve-scan = 在每台设备上打开 { $address }，或者扫这个二维码：
serve-no-site = 这台服务器没有网站，所以只有桌面版游戏能用。请用 scripts/serve 启动，或者加上 --site。
serve-how-to-stop = 按 Ctrl-C 停止服务器。房间都会保留。
serve-no-folder = 数据文件夹无法使用，请给 --database 指定一个文件：{ $cause }
serve-other-database = --database 需要一个文件，或者以 postgres:// 开头的 URL
serve-not-a-site = { $folder } 不是构建好的网站：里面没有 index.html
serve-cannot-listen = 无法监听 { $address }：{ $cause }。请用 --listen 换一个地址
serve-cannot-store = 无法把房间保存在 { $place }：{ $cause }
serve-later-schema = { $place } 的数据版本是{ $found }，来自更新的程序。当前程序支持的版本是{ $known }
serve-in-use = 另一台服务器正在使用 { $place }。请停止它，或者用 --database 给这一台另外指定一个文件
serve-local-only = 只回应局域网里的设备。网络里的任何人都能加入，所以请用你信任的网络。
serve-everyone = 能访问这个地址的人都会得到回应。在家以外使用时，请在前面加上 HTTPS。
serve-local-link = 这个地址只能在本网络里使用。要邀请远方的人，请用 --domain，或者隧道加 --public-url。
serve-certifying = 拿到 { $domain } 的证书后，所有人都能访问。日志会说明何时就绪。
serve-no-certificate = 无法获取证书：{ $cause }

## Playing online

reaction-wave = 你好！
reaction-heart = 好喜欢！
reaction-laugh = 哈哈！
reaction-wow = 哇！
reaction-clap = 真棒！
online-title = 联机玩
online-about = 每人用自己的设备，不管在身边还是在远方，都能一起玩。
online-elsewhere = 房间在服务器的页面上，那里有自己的纪念册。
online-needs-server = 联机玩需要服务器的链接，问问家里管服务器的人吧。
online-open = 创建房间
online-open-seats = 哪一位是你？
online-join = 加入房间
online-other-server = 换服务器
online-return = 回到 { $room }
online-code-title = 哪个房间？
online-code-help = 输入六个字母的房间码，或粘贴链接。
online-server-title = 哪台服务器？
online-server-help = 粘贴它的链接，比如 http://192.168.1.5:8080
online-bad-address = 再试一次：{ $cause }。
online-bad-certificate = 服务器的证书不可信。请检查链接和这台设备的日期，我们会继续尝试。
online-connecting = 正在找房间……
online-unreachable = 服务器没有回应。请检查链接和 Wi-Fi，我们会继续尝试。
online-reconnecting = 正在重连……
online-refused = 显示不了这个房间的游戏：{ $cause }。
online-join-in = 一起来！
online-copy = 复制链接
online-copied = 房间的链接复制好了，发给大家吧。
online-not-copied = 链接没能复制。链接是 { $link }
online-take-seat = 入座
online-add-bot = 电脑
online-leave = 离开
online-leave-title = 离开房间？
online-leave-question = 你会让出座位。如果正在游戏，电脑会替你玩完。
online-game = { $way }。{ $shape }
online-waiting-for-more = 还要再等一位园丁
online-waiting-for = 等{ $name }开始游戏
online-waiting-for-host = 等房主开始游戏
online-change = 更改
online-room = 我们的房间
online-your-turn = 轮到你啦！疯狂南希的花园
online-away = { $name }离线了
online-away-kept = { $name }离线了。座位还留着，房主可以让电脑代玩。
online-away-choice = { $name }离线了。你可以等一等、让电脑代玩，或者把座位转交给另一台设备。
online-stood-in = { $name }离线了，电脑正在代玩。
online-seat-open = 现在，房间里的任何设备都可以接手{ $name }的座位。
online-seat-next = 下一局你就能玩啦
online-seat-claimed = { $name }现在换到另一台设备上玩了。
online-seat-removed = { $name }在这个房间里没有座位了。
online-stand-in = 电脑代玩
online-hand-over = 转交座位
online-claim = 是我
online-claim-seat = 我是{ $name }
online-go-on = 继续？
online-said-here = { $name }来了。
online-said-connected = 重新连上了。
online-said-reaction = { $name }：{ $reaction }
online-watch = 来看看！
online-blocked = 服务器有回应，但游戏的连接被拦住了。请管服务器的人检查代理，我们会继续尝试。
online-watching = 正在观看
party-at-once = 同时进行
party-in-turn = 轮流进行
party-you = 你
party-done = 好了！
party-said-done = 你这一轮完成了。正在等{ $names }。
online-ask-seat = 下局加入
online-idle = 正在等{ $name }
online-idle-choice = { $name }好一会儿没有回应了。你可以等一等、让电脑代玩，或者把座位转交给另一台设备。
online-left = { $name }离开了，电脑会代玩到最后。
online-stay = 先不了
online-give-up = 放弃
online-give-up-title = 放弃这一局？
online-give-up-question = 所有人的这一局都会结束，没有赢家，大家一起回到座位页面。
online-carry-on = 接着玩
online-carry-on-title = 在这里接着玩？
online-carry-on-question = 有座位的人都没有回应。你可以只在这台设备上接着玩这一局，房间会保持原样。

## Hosting in the window, and inviting someone far away

hosting-phones = 用手机一起玩
hosting-about = 同一 Wi-Fi 里的手机扫码就能加入，其余的交给这台电脑。
hosting-no-site = 手机需要程序旁边的 site 文件夹。如果是从源代码运行，请用这条命令生成：scripts/web build
hosting-failed = 这台电脑无法做主机：{ $cause }。
hosting-no-phone = 还没有手机？请连同一个 Wi-Fi，别用访客网络，并让防火墙放行游戏。
far-title = 在远方？
far-wifi-only = 仅限这个 Wi-Fi
far-local-link = 这个链接只能在这个 Wi-Fi 里使用。要邀请别处的人，请在房间里按“在远方？”。
far-how = 这个房间的链接只能在这个 Wi-Fi 里使用。要邀请远方的人，主机需要一条隧道或一个域名。步骤见主机上的 README.txt。
far-how-here = 这个房间的链接只能在这个 Wi-Fi 里使用。要邀请远方的人，请开一条通往 { $address } 的隧道，再输入它给你的公开地址。步骤见 README.txt。
far-through = 链接会经过 { $address }。只要这条隧道开着，在哪里都能用。
far-enter = 公开地址
far-tunnel-help = 粘贴隧道的地址，不用就留空。

## The family’s album on a server

family-title = 在每台设备上
family-this-computer = 这台电脑
family-offer = 服务器（{ $server }）可以保存这本纪念册，包括名字和对局，让全家的设备保持同步。只有你们家的链接才能打开它。
family-no-server = 服务器可以为全家的设备保存同一本纪念册。如果已经有了，请输入它的链接。在电脑上按“用手机一起玩”就会建一本。
family-keep = 存在那里
family-enter = 输入链接
family-link-help = 粘贴你们家纪念册的链接。
family-asking = 正在找纪念册…
family-in-step = 用家里的每台设备扫一扫。拿到它的人都能查看和修改纪念册。
family-in-step-nearby = 用家里的每台设备扫一扫，仅限这个 Wi-Fi。拿到它的人都能查看和修改纪念册。
family-key-unsaved = 新钥匙存不下，纪念册正在等待。请给这台设备腾出空间。
family-unreachable = 服务器没有回应。这台设备会保留纪念册，稍后再同步。
family-missing = 家庭纪念册换了钥匙，或者已经不在服务器上了。这台设备会保留自己的。要同步，请重新扫码。
family-copied = 纪念册的链接复制好了，只发给家人哦。
family-new-key = 换钥匙
family-new-key-question = 旧链接会失效，家里的其他设备需要扫新的码。
family-delete-question = 服务器会删除家庭纪念册，每台设备保留已有的内容。
family-stop = 停止同步
family-stop-question = 这台设备保留已有的内容，不再和其他设备同步。
family-join-title = 是这家人吗？
family-join-question = 如果是，这台设备的纪念册会发到家里的服务器（{ $server }），两本合成一本。客人不会发送，也看不到任何内容。
family-switch-question = 这台设备已经跟着一本家庭纪念册。选“是”会离开它，并把里面的内容都发到新的这本（{ $server }）。
family-yes = 是家人
family-no = 是客人
family-save-question = 浏览器可能会清除数据，而最近的对局只存在这里。要把纪念册存成文件吗？
family-icon-question = 这个图标的纪念册还是空的。请输入家里的链接，或者在浏览器里保存纪念册，再到这里打开。

## Nancy’s voice, and gamepads

speech-title = 南希的声音
speech-now =
    { $talk ->
        [off] 南希说话：从不
        [little] 南希说话：对小园丁
       *[everything] 南希说话：全部
    }
speech-name =
    { $talk ->
        [off] 从不
        [little] 对小园丁说，点她时也说
       *[everything] 全部读出，用耳朵玩
    }
speech-help = 点一下南希，她会告诉你做什么。联机时，每个地方有一台设备说话就够了。
speech-no-voice = 这台设备没有自带的中文语音，所以南希不说话。请在语音设置里添加。
speech-no-service = 这台设备没有自带的语音，所以南希不说话。在 Linux 上，请安装 speech-dispatcher 和 espeak-ng。
key-nancy = 问问南希
pad-not-yours = 轮到{ $name }了，请用另一个手柄。
pad-cannot-type = 这里需要键盘或触摸屏。
pad-or-type = 要输入名字，请按任意键或点屏幕。

## What Nancy says aloud, to a child who cannot read: short, warm and a little daft. Any three ways will do for $take.

nancy-hello = 你好呀，小萝卜！什么时候都可以点我。
nancy-turn =
    { $take ->
        [0] { $name }，轮到你啦！掷骰子吧！
        [1] 醒一醒，{ $name }！摇摇骰子！
       *[2] { $name }来啦！掷吧，小土豆！
    }
nancy-cry =
    { $take ->
        [0] 哇！
        [1] 我的大南瓜呀！
       *[2] 哎哟喂！
    }
nancy-rolled =
    { $outcome ->
        [tree] 一棵大树！
        [flower] 一朵花！
        [tree-and-flower] 一棵树和一朵花！
        [two-flowers] 两朵花！
        [two-trees] 两棵大树！
       *[rabbit] 兔子来啦！
    }
nancy-gift =
    { $take ->
        [0] 送给{ $name }的礼物！真贴心！
        [1] 家里种不下，就送给{ $name }吧！
       *[2] { $name }，有你的快递！
    }
nancy-no-room = 哎呀！没地方种啦。
nancy-bite =
    { $take ->
        [0] 咔嚓咔嚓！调皮的兔子！
        [1] 喂！那可不是沙拉！
       *[2] 啃呀啃。没关系，我们再种！
    }
nancy-no-bite =
    { $take ->
        [0] 哈！兔子没有晚饭吃！
        [1] 今天可不行，长耳朵！
       *[2] 没东西啃！蹦回家去吧！
    }
nancy-won = { $name }种满花园啦！太棒了！
nancy-team-won = 每个花园都种满啦！我们成功啦！我真想亲一口大白菜！
nancy-rabbit-won = 兔子吃饱了，好困呀。我们再试一次吧？
nancy-award = 给{ $name }一朵奖花：{ $title }！
nancy-plant =
    { $item ->
        [flower] 点一个亮亮的格子，种下你的花！
       *[tree] 找四个连在一起的空格，种下你的树！
    }
nancy-real-dice = 掷你自己的骰子，再点一样的那两个。
nancy-wait = 现在是{ $name }在玩。我们看看吧！
nancy-away = 我们在等{ $name }。是不是在工具棚里迷路了？去问问大人吧！
nancy-back = 你来啦，{ $name }！
nancy-looking = 我们只是来瞧一瞧。点大按钮就能回去。
nancy-replay = 这是整局游戏的回放。坐好看吧！
nancy-dialog = 选你喜欢的吧。点小叉就能回去。
nancy-home = 你好你好！选一扇花园门吧。第一扇是大家一起玩的！
nancy-set-up = 谁来玩呀？选好头像和花园，再点红色的大按钮！
nancy-tour = 沿着我的石头走！点一个花园，我们来比赛。
nancy-album = 这里是你所有的花园和奖花。好好看看吧！
nancy-online = 给朋友开个房间，或者加入他们的。可以请大人帮忙！
nancy-take-a-seat = 这里有你的位子！点大按钮，告诉我你的名字。
nancy-lobby = 我们在等大家。到齐就开始！
nancy-roll-off = 谁先来？让骰子决定吧！
nancy-results = 多漂亮的花园呀！点大按钮接着玩。
nancy-review = 这就是比赛的经过。点一个头像看更多。
