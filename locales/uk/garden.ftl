### Model-translated from locales/en/garden.ftl. docs/languages.md says how to correct it.

## This language

language-name = Українська
language-voices = uk
decimal = { $whole },{ $fraction }

## Choosing a language

language-title = Мова
language-in-other-words =
    { $tag ->
        [zh] Китайська
       *[other] { $tag }
    }
language-no-font = На цьому комп’ютері немає шрифту для цієї мови. Установи його (наприклад, Noto Sans CJK для китайської) і запусти гру знову.
language-not-fetched = Не вдалося завантажити цю мову. Перевір з’єднання й вибери її ще раз.
cause-language = мова має бути однією з цих: { $tags }

## Why a value or a move is refused. A cause is a whole clause that follows a colon, or "Sorry,".

cause-name-empty = в імені має бути хоча б один символ
cause-name-too-long =
    { $most ->
        [one] ім’я вміщує щонайбільше { $most } символ, а тут їх { $length }
        [few] ім’я вміщує щонайбільше { $most } символи, а тут їх { $length }
       *[many] ім’я вміщує щонайбільше { $most } символів, а тут їх { $length }
    }
cause-name-control = в імені не може бути керівного символу ({ $code })
cause-name-invisible = в імені має бути хоча б один видимий символ
cause-name-taken = двох садівників звати { $name }, а кожному потрібне власне ім’я
cause-seat-count = садівників у грі має бути від { $fewest } до { $most }, а не { $count }; самому можна грати лише проти кролика
cause-size = розмір саду — це ціле число від { $least } до { $most }
cause-seed = номер гри — це ціле число від 0 до { $most }
cause-level = бот буває easy, medium або hard
cause-face = персонаж — це ladybird, frog, hedgehog, duck, bee, snail, fox, mouse, mole чи owl, а для комп’ютера ще й nancy
cause-face-taken = двоє садівників мають персонажа { $face }, а кожному потрібен свій
cause-face-nancy = персонажем nancy може бути лише комп’ютер, а { $name } — людина
cause-face-stray = персонаж { $face } нікому не належить; указуй щонайбільше одного, одразу після його садівника чи бота
cause-die = на кубику випадає від 1 до 6, а не { $pips }
cause-total = два кубики дають у сумі від 2 до 12
cause-square = клітинка { $at } лежить за межами саду
cause-map-size =
    { $rows ->
        [one] тут { $rows } рядок, а розмір саду — це ціле число від { $least } до { $most }; розділяй рядки знаком /, ось так: ---/-f-/---
        [few] тут { $rows } рядки, а розмір саду — це ціле число від { $least } до { $most }; розділяй рядки знаком /, ось так: ---/-f-/---
       *[many] тут { $rows } рядків, а розмір саду — це ціле число від { $least } до { $most }; розділяй рядки знаком /, ось так: ---/-f-/---
    }
cause-map-ragged =
    { $found ->
        [one] у рядку { $row } є { $found } клітинка, а для саду { $rows } × { $rows } потрібно { $rows }
        [few] у рядку { $row } є { $found } клітинки, а для саду { $rows } × { $rows } потрібно { $rows }
       *[many] у рядку { $row } є { $found } клітинок, а для саду { $rows } × { $rows } потрібно { $rows }
    }
cause-map-letter = { $letter } не позначає клітинку: пиши - для порожньої, f для квітки, t для частини дерева й o для ставка
cause-map-planted = спочатку в саду є тільки земля та ставки, тож пиши лише - та o
cause-off-grid =
    { $item ->
        [flower] квітка в клітинці { $at } опинилася б за межами саду
       *[tree] дерево в клітинці { $at } вийшло б за межі саду
    }
cause-taken = клітинка { $at } зайнята
cause-pond = у клітинці { $at } ставок
cause-fenced = паркан не пускає кролика, тож він нічого не їсть
cause-pond-off-grid = ставок у клітинці { $at } лежить за межами саду
cause-too-little-soil = клітинок землі має лишитися щонайменше { $least }, а так буде { $soil }
cause-head-start-fills = вона заповнила б увесь сад
cause-head-start-turns = фора — це ціле число ходів, наприклад 2
cause-head-start-too-large = ця фора завелика: для такого саду можна щонайбільше { $most }
cause-advantage-stray = паркан, розсада, little чи фора належать одному гравцеві; указуй їх один раз, одразу після садівника чи бота
cause-little-computer = маленьким садівником може бути лише людина; боту можна дати розсаду й паркан
cause-rabbit = кролик — це sleepy, hungry, greedy або кількість укусів від 1 до { $most }
cause-size-and-garden = укажи або розмір, або сад, а не те й те разом
cause-day = дату пишуть, починаючи з року, наприклад 2026-12-25
cause-daily-and-more = для саду дня можна вказати щонайбільше одного садівника, без бота, розміру, саду, номера гри, своїх кубиків, команди чи особливих правил
cause-no-match = гра ще не почалася
cause-roll-first = поки кубики не кинуто, садити нічого
cause-plant-first = ще є що посадити
cause-already-won = у цій грі вже є переможець
cause-no-rabbit = на такий кидок кролик не приходить
cause-nothing-there = у клітинці { $at } не росте нічого, що міг би з’їсти кролик
cause-too-large-to-review = розбір гри є для садів до { $most } × { $most }, а тут сади { $side } × { $side }
cause-no-team-review = розбір є лише для перегонів, а це командна гра

## Refusals that stand alone

misfit-off-grid =
    { $item ->
        [flower] Квітка в клітинці { $at } буде за межами саду
       *[tree] Дерево в клітинці { $at } вийде за межі саду
    }
misfit-taken = Клітинка { $at } зайнята
misfit-pond = У клітинці { $at } ставок
name-empty = В імені має бути хоча б один символ
name-too-long =
    { $most ->
        [one] Ім’я вміщує щонайбільше { $most } символ, а тут їх { $length }
        [few] Ім’я вміщує щонайбільше { $most } символи, а тут їх { $length }
       *[many] Ім’я вміщує щонайбільше { $most } символів, а тут їх { $length }
    }
name-control = В імені не може бути керівного символу ({ $code })
name-invisible = В імені має бути хоча б один видимий символ
name-taken = Двох садівників звати { $name }, а кожному потрібне власне ім’я

## Gardeners

level =
    { $level ->
        [easy] Легкий
        [medium] Середній
       *[hard] Важкий
    }
creature =
    { $creature ->
        [ladybird] Сонечко
        [frog] Жабка
        [hedgehog] Їжачок
        [duck] Каченя
        [bee] Бджілка
        [snail] Равлик
        [fox] Лисеня
        [mouse] Мишка
        [mole] Кротик
        [owl] Сова
       *[nancy] Ненсі
    }
bot-title =
    { $level ->
        [easy] { $name } (легкий бот)
        [medium] { $name } (середній бот)
       *[hard] { $name } (важкий бот)
    }

## The dice. $dice is a sum such as 3 + 4 = 7, and $totals a list such as 2, 4 or 8.

dice-reading =
    { $outcome ->
        [tree] { $dice }: дерево
        [flower] { $dice }: квітка
        [tree-and-flower] { $dice }: дерево і квітка
        [two-flowers] { $dice }: дві квітки
        [two-trees] { $dice }: два дерева
       *[rabbit] { $dice }: кролик
    }
would-win = { $totals } — і перемога!
roll-table-line =
    { $outcome ->
        [tree] { $totals }: дерево.
        [flower] { $totals }: квітка.
        [tree-and-flower] { $totals }: дерево і квітка.
        [two-flowers] { $totals }: дві квітки.
        [two-trees] { $totals }: два дерева.
       *[rabbit] { $totals }: кролик.
    }
list-comma = { $earlier }, { $next }
list-or = { $earlier } або { $last }

## What happens in a game, typed in a terminal or spoken by a screen reader. $at is a row and a column.

told-goes-first = Гру починає { $name }.
told-fenced-out = Паркан не пускає кролика.
told-became-flower = Дереву немає місця, і воно стає квіткою!
told-gift =
    { $item ->
        [flower] { $name } отримує квітку в подарунок!
       *[tree] { $name } отримує дерево в подарунок!
    }
told-offered-little =
    { $item ->
        [flower] Знайди місце для квітки.
       *[tree] Знайди місце для дерева.
    }
told-rabbit-goes-on = Він стрибає далі, у сад, де порається { $name }.
told-bites = Це укус { $taken } із { $bites }.
spoken-bites-so-far = Укусів у кролика поки що: { $taken } із { $bites }.
told-garden-safe = { $name }: сад повний, і кролику туди не потрапити!
told-team-won = Усі сади повні. Перемагають усі!
told-rabbit-won = Оце так бенкет! Перемагає кролик.
team-won = Нам вдалося!
rabbit-won = Переміг кролик
told-offered =
    { $item ->
        [flower] { $places ->
            [one] Для квітки є { $places } місце.
            [few] Для квітки є { $places } місця.
           *[many] Для квітки є { $places } місць.
        }
       *[tree] { $places ->
            [one] Для дерева є { $places } місце.
            [few] Для дерева є { $places } місця.
           *[many] Для дерева є { $places } місць.
        }
    }
no-room =
    { $item ->
        [flower] Для квітки немає місця.
       *[tree] Для дерева немає місця.
    }
typed-roll-off-roll = { $name } викидає { $total }
typed-roll-off-restart = Починаємо заново, бо { $name } теж викидає { $total }.
typed-roll-off-and-so-on =
    { $restarts ->
        [one] І так далі: усього { $restarts } повтор, аж нарешті...
        [few] І так далі: усього { $restarts } повтори, аж нарешті...
       *[many] І так далі: усього { $restarts } повторів, аж нарешті...
    }
typed-rolled =
    { $outcome ->
        [tree] { $name } викидає { $dice }: дерево.
        [flower] { $name } викидає { $dice }: квітка.
        [tree-and-flower] { $name } викидає { $dice }: дерево і квітка.
        [two-flowers] { $name } викидає { $dice }: дві квітки.
        [two-trees] { $name } викидає { $dice }: два дерева.
       *[rabbit] { $name } викидає { $dice }: кролик.
    }
typed-no-room =
    { $item ->
        [flower] Для квітки є 0 місць: садити ніде, тож вона пропадає.
       *[tree] Для дерева є 0 місць: садити ніде, тож воно пропадає.
    }
typed-turn-lost = { $name } втрачає цей хід.
typed-planted =
    { $item ->
        [flower] { $name } садить квітку в клітинці { $at }.
       *[tree] { $name } садить дерево в клітинці { $at }.
    }
typed-eaten =
    { $item ->
        [flower] Кролик з’їдає квітку в клітинці { $at }.
       *[tree] Кролик з’їдає частину дерева в клітинці { $at }.
    }
typed-nothing-to-eat = Кролик не знаходить, чим поласувати.
spoken-turn =
    { $left ->
        [one] Ходить { $name }. Лишилося заповнити { $left } клітинку.
        [few] Ходить { $name }. Лишилося заповнити { $left } клітинки.
       *[many] Ходить { $name }. Лишилося заповнити { $left } клітинок.
    }
spoken-rolled =
    { $outcome ->
        [tree] { $name } викидає { $total }: дерево.
        [flower] { $name } викидає { $total }: квітка.
        [tree-and-flower] { $name } викидає { $total }: дерево і квітка.
        [two-flowers] { $name } викидає { $total }: дві квітки.
        [two-trees] { $name } викидає { $total }: два дерева.
       *[rabbit] { $name } викидає { $total }: кролик.
    }
spoken-turn-lost = Хід пропадає.
spoken-planted =
    { $item ->
        [flower] Посаджено квітку: рядок { $row }, стовпчик { $column }.
       *[tree] Посаджено дерево: рядок { $row }, стовпчик { $column }.
    }
spoken-eaten =
    { $item ->
        [flower] Кролик схрумав квітку: рядок { $row }, стовпчик { $column }.
       *[tree] Кролик погриз дерево: рядок { $row }, стовпчик { $column }.
    }
spoken-nothing-to-eat = Кролик не знайшов, чим поласувати.
spoken-won =
    { $rounds ->
        [one] { $name } перемагає за { $rounds } раунд!
        [few] { $name } перемагає за { $rounds } раунди!
       *[many] { $name } перемагає за { $rounds } раундів!
    }

## Hints

hint-reason =
    { $reason ->
        [fills-garden] Заповнює сад
        [next-flower-fills] Ще квітка — і сад повний
        [next-tree-fills] Ще дерево — і сад повний
        [only-place] Єдине можливе місце
        [fills-gap] Для дерева тут затісно
        [leaves-room] { $trees ->
            [one] Вміститься ще { hint-trees } дерево
            [few] Вміститься ще { hint-trees } дерева
           *[many] Вміститься ще { hint-trees } дерев
        }
        [most-places] Лишає найбільше місць дереву
       *[near-gap] Дереву майже вистачить місця
    }
hint-clause =
    { $reason ->
        [fills-garden] так сад заповниться
        [next-flower-fills] так наступна квітка зможе заповнити сад
        [next-tree-fills] так наступне дерево зможе заповнити сад
        [only-place] це єдине можливе місце
        [fills-gap] так заповниться куточок, замалий для дерева
        [leaves-room] { $trees ->
            [one] так лишиться місце ще на { hint-trees } дерево
            [few] так лишиться місце ще на { hint-trees } дерева
           *[many] так лишиться місце ще на { hint-trees } дерев
        }
        [most-places] так лишиться найбільше місць для дерева
       *[near-gap] так лишиться ділянка, де майже вміщується дерево
    }
hint-spoken =
    { $reason ->
        [fills-garden] Порада: рядок { $row }, стовпчик { $column }. Так сад заповниться.
        [next-flower-fills] Порада: рядок { $row }, стовпчик { $column }. Так наступна квітка зможе заповнити сад.
        [next-tree-fills] Порада: рядок { $row }, стовпчик { $column }. Так наступне дерево зможе заповнити сад.
        [only-place] Порада: рядок { $row }, стовпчик { $column }. Це єдине можливе місце.
        [fills-gap] Порада: рядок { $row }, стовпчик { $column }. Так заповниться куточок, замалий для дерева.
        [leaves-room] { $trees ->
            [one] Порада: рядок { $row }, стовпчик { $column }. Так лишиться місце ще на { hint-trees } дерево.
            [few] Порада: рядок { $row }, стовпчик { $column }. Так лишиться місце ще на { hint-trees } дерева.
           *[many] Порада: рядок { $row }, стовпчик { $column }. Так лишиться місце ще на { hint-trees } дерев.
        }
        [most-places] Порада: рядок { $row }, стовпчик { $column }. Так лишиться найбільше місць для дерева.
        [near-gap] Порада: рядок { $row }, стовпчик { $column }. Так лишиться ділянка, де майже вміщується дерево.
       *[none] Порада: рядок { $row }, стовпчик { $column }.
    }
hint-trees =
    { $trees ->
        [1] одне
        [2] два
        [3] три
        [4] чотири
        [5] п’ять
        [6] шість
        [7] сім
        [8] вісім
        [9] дев’ять
        [10] десять
       *[other] { $trees }
    }

## Awards

award-title =
    { $award ->
        [so-close] Ще б трохи!
        [gift-giver] Щедра душа
        [most-trees] Найбільше дерев
        [most-flowers] Найбільше квітів
        [rabbits-favourite] Кроляча радість
        [never-bitten] Усе цілісіньке
        [most-doubles] Найбільше дублів
        [highest-roll] Суперкидок
        [most-patient] За терпіння
        [first-tree] Перше дерево
        [first-flower] Перша квітка
        [went-first] Рання пташка
        [tree-planter] Зелений гай
        [flower-grower] Пишний квітник
        [green-fingers] Золоті руки
        [rabbit-feeder] Кроляча їдальня
        [dot-collector] Колекція цяток
        [best-roll] Легка рука
        [keen-gardener] За старанність
        [favourite-number] Улюблене число
        [good-company] Душа компанії
        [first-roll] Поїхали!
        [last-roll] Гучний фінал
        [roll-off] Увага, руш!
       *[good-sport] Гарна гра
    }
award-detail =
    { $award ->
        [so-close] { $figure ->
            [one] Лише { $figure } клітинка
            [few] Лише { $figure } клітинки
           *[many] Лише { $figure } клітинок
        }
        [gift-giver] { $figure ->
            [one] { $figure } подарунок
            [few] { $figure } подарунки
           *[many] { $figure } подарунків
        }
        [most-trees] { $figure ->
            [one] { $figure } дерево
            [few] { $figure } дерева
           *[many] { $figure } дерев
        }
        [most-flowers] { $figure ->
            [one] { $figure } квітка
            [few] { $figure } квітки
           *[many] { $figure } квіток
        }
        [rabbits-favourite] { $figure ->
            [one] { $figure } ласий шматочок
            [few] { $figure } ласі шматочки
           *[many] { $figure } ласих шматочків
        }
        [never-bitten] { $figure ->
            [one] { $figure } клітинка в безпеці
            [few] { $figure } клітинки в безпеці
           *[many] { $figure } клітинок у безпеці
        }
        [most-doubles] { $figure ->
            [one] { $figure } дубль за гру
            [few] { $figure } дублі за гру
           *[many] { $figure } дублів за гру
        }
        [highest-roll] Ого, аж { $figure }
        [most-patient] { $figure ->
            [one] { $figure } хід чекання
            [few] { $figure } ходи чекання
           *[many] { $figure } ходів чекання
        }
        [first-tree] У { $figure }-му раунді
        [first-flower] У { $figure }-му раунді
        [went-first] Випало { $figure } — і перший хід
        [tree-planter] { $figure ->
            [one] { $figure } дерево
            [few] { $figure } дерева
           *[many] { $figure } дерев
        }
        [flower-grower] { $figure ->
            [one] { $figure } квітка
            [few] { $figure } квітки
           *[many] { $figure } квіток
        }
        [green-fingers] { $figure ->
            [one] { $figure } клітинка у цвіту
            [few] { $figure } клітинки у цвіту
           *[many] { $figure } клітинок у цвіту
        }
        [rabbit-feeder] { $figure ->
            [one] { $figure } ласий шматочок
            [few] { $figure } ласі шматочки
           *[many] { $figure } ласих шматочків
        }
        [dot-collector] { $figure ->
            [one] { $figure } цятка за гру
            [few] { $figure } цятки за гру
           *[many] { $figure } цяток за гру
        }
        [best-roll] Найбільший кидок: { $figure }
        [keen-gardener] { $figure ->
            [one] { $figure } хід у саду
            [few] { $figure } ходи в саду
           *[many] { $figure } ходів у саду
        }
        [favourite-number] Кубики вподобали { $figure }
        [good-company] { $figure ->
            [one] Поруч { $figure } друг
            [few] Поруч { $figure } друзі
           *[many] Поруч { $figure } друзів
        }
        [first-roll] Перший кидок: { $figure }
        [last-roll] Останній кидок: { $figure }
        [roll-off] У жеребкуванні випало { $figure }
       *[good-sport] У грі до самого кінця
    }

## The review. $turns is an average, such as 0.34.

review-lucky = Пощастило: кубики заощадили { $turns } ходу
review-unlucky = Не пощастило: кубики забрали { $turns } ходу
review-no-luck = Кубики не допомагали й не заважали
review-lost = Кращі місця заощадять у середньому { $turns } ходу
review-nothing-lost = Жодного ходу не змарновано
review-costliest = Найбільший промах: раунд { $round }, у середньому { $turns } ходу
review-tiny-figure = менш ніж 0,01
review-too-large = Розбір гри є для садів до { $most } × { $most }, а тут сади { $side } × { $side }.
review-not-a-race = Розбір є лише для перегонів.

## The tour and the garden of the day

date =
    { $month ->
        [1] { $day } січня { $year }
        [2] { $day } лютого { $year }
        [3] { $day } березня { $year }
        [4] { $day } квітня { $year }
        [5] { $day } травня { $year }
        [6] { $day } червня { $year }
        [7] { $day } липня { $year }
        [8] { $day } серпня { $year }
        [9] { $day } вересня { $year }
        [10] { $day } жовтня { $year }
        [11] { $day } листопада { $year }
       *[12] { $day } грудня { $year }
    }
date-without-year =
    { $month ->
        [1] { $day } січня
        [2] { $day } лютого
        [3] { $day } березня
        [4] { $day } квітня
        [5] { $day } травня
        [6] { $day } червня
        [7] { $day } липня
        [8] { $day } серпня
        [9] { $day } вересня
        [10] { $day } жовтня
        [11] { $day } листопада
       *[12] { $day } грудня
    }
season =
    { $season ->
        [spring] Весна
        [summer] Літо
        [autumn] Осінь
       *[winter] Зима
    }
streak =
    { $days ->
        [one] { $days } день поспіль
        [few] { $days } дні поспіль
       *[many] { $days } днів поспіль
    }
plot =
    { $ponds ->
        [one] Сад { $side } на { $side }, ставки займають { $ponds } клітинку.
        [few] Сад { $side } на { $side }, ставки займають { $ponds } клітинки.
       *[many] Сад { $side } на { $side }, ставки займають { $ponds } клітинок.
    }
challenge-rival = { $name } має ті самі кидки
challenge-spoken = { $title }. { $advice } { $shape }
stars-one = Зірка за гру! Виграй — буде друга.
stars-two = Хочеш три? Знайди найкращі місця без порад.
stars-three = Посаджено бездоганно!
stars-spoken = Зірки: { $stars } із трьох. { $caption }
tour-title = Подорож Ненсі
tour-earlier = Попередня пора року
tour-later = Наступна пора року
tour-garden = Сад { $number }
tour-stop =
    { $state ->
        [locked] Сад { $number }, зачинено
       *[open] Сад { $number }. Зірки: { $stars } із трьох
    }
tour-challenger = Грає { $name }. Зірок: { $stars }. Перейти до наступного садівника
tour-locked = Пройди попередній сад, щоб відчинити цей.
tour-next-plant =
    { $stars ->
        [one] Треба { $stars } зірку
        [few] Треба { $stars } зірки
       *[many] Треба { $stars } зірок
    }
tour-opened =
    { $plant ->
        [rose] Тепер у твоїх садах ростуть троянди!
        [lavender] Тепер у твоїх садах росте лаванда!
        [maple] Тепер у твоїх садах ростуть клени!
        [marigold] Тепер у твоїх садах ростуть чорнобривці!
        [snowdrop] Тепер у твоїх садах ростуть підсніжники!
       *[fir] Тепер у твоїх садах ростуть ялинки!
    }
tour-lesson =
    { $garden ->
        [1] Дереву треба чотири клітинки. Сади квітку там, де воно не вміститься.
        [2] Самотні клітинки віддай квітам, а велику ділянку лиши дереву.
        [3] Сади квіти з одного краю. Квітка посередині не лишить місця дереву.
        [4] Кожному дереву потрібна середня клітинка, тож не займай її.
        [5] Посади дерево скраю — і поруч уміститься ще одне.
        [6] На грядці вже є квітка? Сади квіти туди, а другу бережи для дерева.
        [7] Тут виростуть три дерева, якщо кожне посадити в куточок.
        [8] Сади квіти по краях. Посередині вони заважають деревам.
        [9] Тут умістяться два дерева, якщо не садити жодного в самому центрі.
        [10] Два дерева стануть у протилежних кутах. Не сади там квітів.
        [11] Сади квіти вгорі або внизу. Рядок між ними потрібен деревам.
        [12] Біля ставка є маленькі закутки. Спершу засади квітами їх.
        [13] Сади кожне дерево впритул до краю, а не в самому центрі.
        [14] Якомога довше бережи середній рядок для дерев.
        [15] Тут стане лише одне дерево. Бережи йому місце, почни з чотирьох кінчиків.
        [16] Обидва кінці сходинок бережи для дерев.
        [17] Знайди клітинки, куди не дістане жодне дерево, і віддай їх квітам.
        [18] Вузький бік — для квітів, а широкий — для двох дерев.
        [19] Три дерева стануть у ряд, якщо не лишати зайвих проміжків.
        [20] Спершу порахуй: одна квітка не на місці коштує цілого дерева.
        [21] Кожне крило вітряка — на одне дерево. Де вже є квітка, туди сади й решту.
        [22] Стануть два дерева, і обом потрібен середній рядок. Починай із кутів.
        [23] По дереву в кожен ріжок і ще одне внизу. А квіти сади між ними.
       *[24] Стануть чотири дерева, по одному з кожного боку. Я теж це знаю, пильнуй!
    }
tour-name = { $name }: ввести інше ім’я
daily-title = Сад дня
daily-advice = Сьогодні цей сад у всіх. Добирай місця уважно — і обіграєш Ненсі!
daily-copied = Твій сад скопійовано. Встав його в чат.
daily-not-copied = Цей комп’ютер не дозволив скопіювати твій сад.
daily-heading = Сад дивачки Ненсі, { $day }
daily-won =
    { $rounds ->
        [one] { $name } перемагає за { $rounds } раунд, а { $rival } програє!
        [few] { $name } перемагає за { $rounds } раунди, а { $rival } програє!
       *[many] { $name } перемагає за { $rounds } раундів, а { $rival } програє!
    }
daily-lost =
    { $rounds ->
        [one] { $rival } перемагає за { $rounds } раунд, а { $name } програє.
        [few] { $rival } перемагає за { $rounds } раунди, а { $name } програє.
       *[many] { $rival } перемагає за { $rounds } раундів, а { $name } програє.
    }
daily-of = Сад за { $day }
daily-other-counts = Це не сьогоднішній сад, але зірки за нього ще рахуються.
daily-other-for-fun = Це не сьогоднішній сад, тож граємо для розваги: зірки не збережуться.
daily-dated-counts = { $day }. Зірки рахуються.
daily-dated-for-fun = { $day }. Для розваги: зірки не рахуються.
daily-today = Сьогодні

## The album

album-title = Сімейний альбом
album-empty = Дограй гру — і вона потрапить в альбом.
album-games = Минулі ігри
album-save = Зберегти
album-open = Відкрити
album-member = { $name }. Перемог: { $wins }. Спільних перемог: { $team }. Зірок: { $stars }. Днів поспіль: { $days }. Садів: { $gardens }.
more = Ще
album-wins = Перемоги
album-team-wins = Спільні перемоги
album-stars = Зірки
album-streak = Дні поспіль
album-gardens = Сади
album-rosettes = Відзнаки
album-awards = Відзнаки: { $awards }.
album-others = Інші садівники: { $count }
album-edit = Перейменувати або забрати: { $name }
album-today = Сад дня, зірки з трьох. { $stars }
album-stars-of = { $name }: { $stars }
album-page = Сторінка { $page } з { $pages }
album-team-won = Спільна перемога, { $side } × { $side }
album-rabbit-won = Переміг кролик, { $side } × { $side }
album-award = { $title } × { $times }
album-no-awards = Відзнак ще немає.
album-won = { $name } перемагає на { $side } × { $side }
album-won-in = { $name } перемагає: { $garden }
album-game = { $day }: { $names }. { $result }
album-merged = Той альбом додано до цього. Імен у ньому: { $names }. Ігор у ньому: { $games }.
album-refused = Не вдається відкрити цей альбом: { $cause }.
album-rename = Ім’я
album-rename-help = Щоб об’єднати дві картки, введи ім’я з іншої.
album-remove = Забрати
album-remove-title = Забрати цю картку?
album-remove-question = { $name } зникне з альбому з усіма перемогами й зірками. Це можна скасувати.
album-merge-title = Одна людина?
album-merge-question = { $into } уже є в альбомі. { $name } — та сама людина? Тоді всі перемоги й зірки будуть на одній картці.
album-merge = Об’єднати
album-undo-rename = Скасувати: { $name } отримає назад картку та ім’я
album-undone = { $name } знову в альбомі, як раніше.

## The terminal: failures and gardens. $reason is a cause.

terminal-error = помилка: { $reason }
terminal-no-output = не вдається вивести дані: { $error }
terminal-no-input = не вдається прочитати введене: { $error }
terminal-no-window = у цій збірці немає вікна; грай у терміналі командою `nancys-garden text`
terminal-input-ended = введення скінчилося раніше, ніж гра
terminal-cannot-write = не вдається записати { $path }: { $error }
terminal-about-file = { $path }: { $reason }
terminal-garden-label =
    { $left ->
        [0] { $gardener }: сад повний
        [one] { $gardener }: ще { $left } клітинка
        [few] { $gardener }: ще { $left } клітинки
       *[many] { $gardener }: ще { $left } клітинок
    }
terminal-rabbits-aim = Кролик перемагає на укусі номер { $bites }.
terminal-victory =
    { $rounds ->
        [one] { $name } перемагає за { $rounds } раунд!
        [few] { $name } перемагає за { $rounds } раунди!
       *[many] { $name } перемагає за { $rounds } раундів!
    }

## Text play. Commands, such as help and bot easy, are typed as they stand here.

text-title = Сад дивачки Ненсі
text-rules-aim =
    Заповни свій сад раніше за всіх. Квітка (f) займає одну клітинку, а дерево
    (t) — квадрат 2 x 2. У твій хід сума двох кубиків каже, що тобі випало:
text-rules-outcome =
    { $outcome ->
        [tree] дерево
        [flower] квітка
        [tree-and-flower] дерево і квітка
        [two-flowers] дві квітки
        [two-trees] два дерева
       *[rabbit] кролик
    }
text-rules-detail =
    Кролик з’їдає одну засаджену клітинку твого саду. Усе, що вміщується, треба
    посадити, а що не вміщується ніде — пропадає. Називай спершу рядок клітинки,
    а тоді стовпчик, наприклад 0 1; для дерева — його верхню ліву клітинку.
    Під час гри введи help, щоб побачити, про що ще можна попросити.
text-team-aim =
    Заповніть разом усі сади, поки кролик не наївся. Квітка (f) займає одну
    клітинку, а дерево (t) — квадрат 2 x 2. У твій хід сума двох кубиків каже,
    що тобі випало:
text-team-detail =
    Що не вміщується в тебе, те ти даруєш: садиш у наступному саду, де є місце.
    Дерево, якому ніде немає місця, стає квіткою. Кролик з’їдає одну засаджену
    клітинку твого саду, а якщо він повний — наступного неповного. Називай спершу
    рядок клітинки, а тоді стовпчик, наприклад 0 1; для дерева — його верхню ліву
    клітинку. Під час гри введи help, щоб побачити, про що ще можна попросити.
text-twist-ponds = У ставку (o) нічого не садять, і заповнювати його не треба.
text-twist-same-dice = У кожному раунді всім випадає той самий кидок.
text-twist-fence = { $name } має паркан, який не пускає кролика.
text-twist-seedlings = { $name } має розсаду: дерево, якому немає місця, стає квіткою.
text-twist-head-start = { $name } має фору:
text-help-hint = радить місце й пояснює чому
text-help-gardens = показує сади всіх гравців
text-help-undo = скасовує останнє садіння, зроблене людиною
text-help-redo = повертає те, що скасувала команда undo
text-help-correct = скасовує хибно введений кидок своїх кубиків
text-help-quit = зупиняє гру й каже, як продовжити згодом
text-ask-size = Якого розміру сади, від { $least } до { $most }? (Enter — { $usual })
text-ask-count = Скільки садівників, від { $fewest } до { $most }?
text-name-each = Назви всіх садівників. Для комп’ютера введи bot easy, bot medium або bot hard.
text-ask-name = Як звати садівника { $number }?
text-ask-dice = { $name }, що тобі випало? (обидва кубики)
text-ask-last-roll = { $name } має повний сад. Якщо останній кидок введено хибно, набери correct, а якщо ні — натисни Enter.
text-ask-teams-last-roll = На цьому гра закінчується. Якщо останній кидок введено хибно, набери correct, а якщо ні — натисни Enter.
text-ask-place =
    { $item ->
        [flower] { $name }, де посадимо квітку? (рядок стовпчик)
       *[tree] { $name }, де буде верхній лівий кут дерева? (рядок стовпчик)
    }
text-sorry = На жаль, { $reason }.
text-not-a-count = це не кількість садівників
text-line-too-long = цей рядок надто довгий
text-line-not-text = цей рядок не є текстом у кодуванні UTF-8
text-not-a-pair =
    { $wanted ->
        [place] це не два цілі числа: введи рядок і стовпчик, наприклад 0 1, або help
       *[dice] це не два цілі числа: введи, що випало на кожному кубику, наприклад 3 4, або help
    }
text-huge-number =
    { $wanted ->
        [place] це число надто велике: введи рядок і стовпчик, наприклад 0 1
       *[dice] це число надто велике: введи, що випало на кожному кубику, наприклад 3 4
    }
text-welcome-back = З поверненням! Введи help, щоб побачити правила й команди.
text-who-goes-first = Хто починає?
text-turn-heading = Раунд { $round }: { $gardener }
text-bites = Укусів: { $eaten } із { $bites }.
text-would-win = Сума { $totals } принесе перемогу.
text-hint = Спробуй { $at }: { $reason }.
text-hint-bare = Спробуй { $at }.
text-undone = Це садіння скасовано.
text-nothing-to-undo = люди ще не посадили нічого, що можна скасувати
text-redone = Скасоване повернуто.
text-nothing-to-redo = повертати нічого
text-corrected = Цей кидок скасовано.
text-nothing-to-correct = виправити можна лише кидок своїх кубиків, який уже ввела людина
text-results = Підсумки гри
text-seed = Номер цієї гри — { $seed }.

## The advise command

advise-bad-garden = помилка в описі саду: { $reason }
advise-full = Цей сад уже повний.
advise-exact = За найкращої гри цей сад заповниться в середньому за { $turns } ходу.
advise-estimate = За найкращої гри цей сад заповниться в середньому десь за { $turns } ходу.
advise-winning-totals = Суми, що заповнять його цього ходу: { $totals }.
advise-bad-rival = помилка в описі суперника: { $reason }
advise-too-many-rivals = суперників у грі може бути щонайбільше { $most }
advise-chance-exact = Перед кидком його шанс на перемогу — { $percent }%, якщо всі грають якнайкраще.
advise-chance-estimate = Перед кидком його шанс на перемогу — приблизно { $percent }%, якщо всі грають якнайкраще.
advise-roll =
    { $outcome ->
        [tree] Сума { $total } дає дерево.
        [flower] Сума { $total } дає квітку.
        [tree-and-flower] Сума { $total } дає дерево і квітку.
        [two-flowers] Сума { $total } дає дві квітки.
        [two-trees] Сума { $total } дає два дерева.
       *[rabbit] Сума { $total } кличе кролика.
    }
advise-no-choice = Вибирати немає з чого.
advise-plant =
    { $item ->
        [flower] Посади квітку в клітинці { $at }: { $reason }.
       *[tree] Посади дерево в клітинці { $at }: { $reason }.
    }
advise-plant-bare =
    { $item ->
        [flower] Посади квітку в клітинці { $at }.
       *[tree] Посади дерево в клітинці { $at }.
    }

## The review command

review-heading-exact = Удача і вміння в садах { $size }. Числа точні.
review-heading-estimates = Удача і вміння в садах { $size }. Числа приблизні.
review-findings =
    { $luck }.
    { $lost }.
review-costliest-garden = Найбільший промах, у раунді { $round }, коштував у середньому { $turns } ходу. Сад був такий:
review-played = Зіграно: { $plants }.
review-better = Краще: { $plants }.
review-plant =
    { $item ->
        [flower] квітка в клітинці { $at }
       *[tree] дерево в клітинці { $at }
    }
review-plants = { $earlier }, потім { $next }

## The simulate command

simulate-bad-count = кількість — це ціле число від 1 до { $most }
simulate-bad-seats = { $reason }: укажи --bot по разу для кожного місця
simulate-progress = Зіграно ігор: { $done } з { $games }, лишилося { $time }
simulate-heading =
    { $games ->
        [one] { $games } гра у садах { $size }, номер гри { $seed }.
        [few] { $games } гри у садах { $size }, номер гри { $seed }.
       *[many] { $games } ігор у садах { $size }, номер гри { $seed }.
    }
simulate-garden = Кожен сад такий: { $rows }.
simulate-team = Команда: { $gardeners }.
simulate-row-team = Команда
simulate-row-rabbit = Кролик
simulate-column-gardener = Садівник
simulate-column-wins = Перемоги
simulate-column-rate = Частка
simulate-column-interval = Інтервал 95%
simulate-column-rounds = Раунди
simulate-column-games = Ігри
simulate-interval = від { $low }% до { $high }%
simulate-mean = Середня кількість раундів у грі: { $rounds }.

## Why a file is refused. Each is a clause about the file. Fields in quotation marks are never translated.

record-refused = { $file }: { $cause }
record-standard-input = стандартний ввід
record-unreadable = його не вдається прочитати: { $cause }
record-too-large = він більший за { $megabytes } МБ, а таких записів гри не буває
record-not-text = це не текст у кодуванні UTF-8, а, мабуть, картинка чи якийсь інший файл
record-empty = він порожній
record-other-kind = це якийсь інший файл, не від цієї гри
record-cut-off = він обривається на рядку { $line }
record-broken-json = у ньому зайвий або пропущений символ: рядок { $line }, стовпчик { $column }
record-malformed = у ньому помилка в рядку { $line }: { $fault }
record-malformed-turn = у ньому помилка в рядку { $line }, хід { $turn }: { $fault }
record-later-format = він має формат { $format } із новішої версії гри, а ця читає формат { $known }
record-format-zero = у ньому вказано формат 0, а формати лічать від 1
record-roll-off-count =
    { $rolls ->
        [one] у жеребкуванні { $rolls } кидок, а садівників — { $seats }
        [few] у жеребкуванні { $rolls } кидки, а садівників — { $seats }
       *[many] у жеребкуванні { $rolls } кидків, а садівників — { $seats }
    }
record-roll-off-repeats = у жеребкуванні повторюється сума, тож цю спробу не могли зарахувати
record-bad-ponds = таких ставків не може бути: { $cause }
record-bad-head-start = { $name } не може мати такої фори: { $cause }
record-illegal = хід { $turn } ({ $name }) порушує правила: { $cause }
record-plants-too-much = посаджено більше, ніж дає кидок або ніж уміщується
record-unfinished = рослину, для якої є місце, не посаджено, а незавершеним може бути лише останній хід
record-bite-missing = кролик приходив, але не вказано, яку клітинку він з’їв
record-field-missing = бракує поля "{ $field }"
record-field-repeated = якесь поле вказано двічі
record-field-album = щось там записано не так, як гра записує в альбом
record-field-format = "format" має бути одним цілим числом, без лапок
record-field-size = "size" має бути цілим числом від { $least } до { $most }, без лапок
record-field-seed = "seed" має бути цілим числом від 0 до { $most }, без лапок
record-field-real-dice = "real_dice" має бути true або false, без лапок
record-field-same-dice = "same_dice" має бути true або false, без лапок
record-field-ponds = "ponds" має бути списком клітинок, наприклад [[0, 3], [3, 0]]
record-field-fence = "fence" має бути true або false, без лапок
record-field-seedlings = "seedlings" і "little" мають бути true або false, без лапок
record-field-bites = "bites" має бути цілим числом від 1 до { $most }
record-field-head-start = "head_start" має містити "trees" і "flowers", і кожне з них — список клітинок, наприклад [[0, 0]]
record-field-gardeners = "gardeners" має бути списком, де кожен садівник має "name"
record-field-name = "name" має бути текстом у лапках
record-field-bot = "bot" має бути "easy", "medium" або "hard"
record-field-roll-off = "roll_off" має містити "restarts" і "dice"
record-field-restarts = "restarts" має бути цілим числом від 0, без лапок
record-field-roll-off-dice = у жеребкуванні має бути по два кубики на садівника, наприклад [[4, 6], [6, 6]]
record-field-turns = "turns" має бути списком, де кожен хід має "dice"
record-field-dice = "dice" має бути двома числами від 1 до 6, наприклад [3, 4]
record-field-planted = "planted" має бути списком клітинок, наприклад [[0, 0], [2, 1]]
record-field-eaten = "eaten" має бути однією клітинкою, наприклад [0, 1]
record-field-challenge = "challenge" має містити "tour" із номером саду або "daily" з датою

## The replay command

record-turns =
    { $count ->
        [one] { $count } хід
        [few] { $count } ходи
       *[many] { $count } ходів
    }
record-legal =
    { $rounds ->
        [one] Гра за правилами в садах { $side } × { $side }, номер гри { $seed }: { $turns } за { $rounds } раунд.
        [few] Гра за правилами в садах { $side } × { $side }, номер гри { $seed }: { $turns } за { $rounds } раунди.
       *[many] Гра за правилами в садах { $side } × { $side }, номер гри { $seed }: { $turns } за { $rounds } раундів.
    }
record-to-plant =
    { $item ->
        [flower] { $name } має посадити квітку.
       *[tree] { $name } має посадити дерево.
    }
record-rolls-next = Далі кидає { $name }.

## Why a file cannot be read or written. Each is a clause that follows a colon.

storage-not-found = такого файлу чи папки немає
storage-not-allowed = доступ лише для читання, або тобі бракує прав
storage-read-only-disk = диск доступний лише для читання
storage-full = не лишилося вільного місця
storage-is-a-folder = це папка, а не файл
storage-not-a-folder = частина шляху — це файл, а не папка
storage-taken = щось інше вже створило там файл із такою назвою
storage-too-large = файл вийшов би завеликим, щоб відкрити його знову
storage-bad-name = файл не може мати такої назви
storage-not-text = це не текст у кодуванні UTF-8
storage-other = система повідомляє: «{ $message }»

## Saving in the terminal

storage-record-exists = файл { $file } уже існує; записуй у новий або додай --resume, щоб продовжити цей
storage-record-unwritable = не вдається записати гру у файл { $file }: { $cause }
storage-record-needs-file = --record потребує файлу й не може писати у стандартний вивід
storage-resume-needs-file = --resume потребує файлу й не може читати стандартний ввід; спершу збережи запис у файл
storage-bad-option = { $option } { $value }: { $cause }
storage-every-step-saved = Кожен крок зберігається. Якщо зупинишся, продовжити можна так:
storage-saved = Гру збережено. Продовжити можна так:
storage-copy-to-resume = Щоб продовжити, скопіюй це у файл для --resume:
storage-copy-to-keep = Не вдалося зберегти запис. Щоб не втратити його, скопіюй це у файл:
storage-cannot-save = увага: не вдається зберегти гру: { $cause }. Гра триває.
storage-cannot-save-to = увага: не вдається зберегти гру у файл { $file }: { $cause }. Гра триває.
storage-browser-full = сховище цього браузера заповнене
storage-browser-blocked = сховище цього браузера заблоковане

## The window's notices. $cause is a clause.

ui-game-title = Сад дивачки Ненсі
ui-unsaved = Не вдалося зберегти гру: { $cause }. Можна грати далі, але коли вийдеш, вона зникне.
ui-unsaved-settings = Не вдалося зберегти цю зміну: { $cause }. Коли вийдеш, вона зникне.
ui-unsaved-album = Не вдалося зберегти альбом: { $cause }. Збережи його у файл, інакше все нове зникне, коли вийдеш.
ui-unsaved-room = Не вдалося запам’ятати цю кімнату: { $cause }. Якщо підеш із цього екрана, місце доведеться передавати тобі знову.
ui-unreadable =
    { $what ->
        [settings] Не вдалося відкрити твої налаштування: { $cause }.
        [album] Не вдалося відкрити твій альбом: { $cause }.
        [rooms] Не вдалося відкрити твій список онлайн-кімнат: { $cause }.
       *[game] Не вдалося відкрити твою збережену гру: { $cause }.
    }
ui-kept-as = Файл збережено як { $file }.
ui-left-in-place = Файл лишився там, де був.
ui-not-deleted = Не вдалося видалити цю гру: { $cause }.
ui-record-refused = Не вдається відкрити цей файл: { $cause }.
ui-missing-letters = Цей пристрій не може показати деяких літер імені, тож замість них стоїть «?». Саме ім’я збережено так, як його ввели.
ui-chooser-open = Відкрити гру чи альбом
ui-chooser-save =
    { $what ->
        [picture] Зберегти це фото
        [album] Зберегти цей альбом
       *[game] Зберегти цю гру
    }
ui-chooser-kind = Записи ігор і альбоми
ui-saved-as =
    { $what ->
        [picture] Фото збережено як { $path }.
        [album] Альбом збережено як { $path }.
       *[game] Гру збережено як { $path }.
    }
ui-not-saved-as =
    { $what ->
        [picture] Не вдалося зберегти фото як { $path }: { $cause }.
        [album] Не вдалося зберегти альбом як { $path }: { $cause }.
       *[game] Не вдалося зберегти гру як { $path }: { $cause }.
    }
ui-no-chooser-to-save =
    { $what ->
        [picture] На цьому комп’ютері немає вікна вибору файлу, тож фото збережено як { $path }.
        [album] На цьому комп’ютері немає вікна вибору файлу, тож альбом збережено як { $path }.
       *[game] На цьому комп’ютері немає вікна вибору файлу, тож гру збережено як { $path }.
    }
ui-no-chooser-to-open = На цьому комп’ютері немає вікна вибору файлу. Щоб відкрити запис чи альбом, перетягни його у вікно гри.
ui-no-picture = Не вдалося зробити фото.
ui-bad-link = Це посилання не працює: { $cause }.
ui-link-copied = Посилання скопійовано. Хто його відкриє, гратиме з тими самими кидками.
ui-link-copied-other-dice = Посилання скопійовано. Хто його відкриє, матиме ті самі сади й садівників, але інші кидки.
ui-no-window =
    { $why ->
        [display] немає дисплея, щоб відкрити вікно
        [adapter] не знайдено відеоадаптера, щоб намалювати вікно
        [stopped] відеоадаптер перестав малювати вікно
       *[other] не вдалося відкрити вікно ({ $detail })
    }. Але можна грати в терміналі: `nancys-garden text`
ui-graphics-stopped = Графіка перестала працювати.

## The web page's loader. The page reads these and ui-game-title itself, so each is plain text on one line.

page-loading = Гра завантажується
page-reload = Оновити
page-missing-file = Не вдалося завантажити гру
page-missing-file-advice = Один із її файлів не надійшов. Перевір з’єднання й онови сторінку.
page-no-webgl = Цей браузер не може показати гру
page-no-webgl-advice = Їй потрібен WebGL2. Увімкни графічне прискорення в налаштуваннях браузера або спробуй інший браузер.
page-context-lost = Зображення зникло
page-context-lost-advice = Браузер забрав у гри доступ до графіки. Онови сторінку, щоб продовжити збережену гру.
page-crash = Гра зупинилася
page-crash-advice = Вибач, щось пішло не так. Онови сторінку, щоб продовжити збережену гру.
page-stalled = Завантаження застрягло
page-stalled-advice = Уже якийсь час нічого не надходить. Перевір з’єднання, а тоді зачекай або онови сторінку.

## The web page's own dialogs

ui-page-cancel = Скасувати
ui-page-link-title = Скопіюй це

## What is only read out

ui-said-button = { $label }, кнопка.
ui-said-cursor-fits = Рядок { $row }, стовпчик { $column }. Тут можна садити.
ui-said-cursor-misfit = Рядок { $row }, стовпчик { $column }. { $reason }.
ui-said-refused = На жаль, { $cause }.
ui-said-effects = Гучність ефектів: { $level } з { $most }.
ui-said-music = Гучність музики: { $level } з { $most }.
ui-said-muted = Звук вимкнено.
ui-said-unmuted = Звук увімкнено.
ui-said-size = { $side } на { $side }.
ui-said-warning = Обережно! Після цієї квітки не вміститься жодне дерево. Вибери інше місце або натисни ще раз, щоб усе ж посадити.
ui-said-undone = Скасовано.
ui-said-redone = Повернуто.
ui-said-roll-taken-back = Кидок скасовано.
ui-said-caught-up = Цю гру продовжили в іншому вікні.
ui-said-looking =
    У цьому саду господарює { $name }. { $left ->
        [one] Лишилася { $left } клітинка
        [few] Лишилося { $left } клітинки
       *[many] Лишилося { $left } клітинок
    }, а для дерева { $places ->
        [0] немає місця
        [one] є { $places } місце
        [few] є { $places } місця
       *[many] є { $places } місць
    }.
ui-said-one-die = На одному кубику { $pips }.
ui-said-seat = Вибрано місце: { $name }.

## Buttons and words that several screens share

ok = OK
done = Готово
back = Назад
close = Закрити
home = Додому
menu = Меню
help = Як грати
continue = Грати далі
undo = Скасувати
redo = Повернути
fix-roll = Правка
hint = Порада
zoom = Лупа
full-screen = Увесь екран
page-back = Попередня сторінка
page-forward = Наступна сторінка
person = Людина
percent = { $percent }%
round = Раунд { $round }
wins = { $name } виграє!
roll-table-cell =
    { $outcome ->
        [tree] Дерево
        [flower] Квітка
        [tree-and-flower] Дерево + квітка
        [two-flowers] Дві квітки
        [two-trees] Два дерева
       *[rabbit] Кролик їсть
    }

## Home and set-up. $state says whether a choice is the chosen one.

home-together = Грати разом
home-last-game = Минула гра
home-game-of = { $title }: { $names }
home-turn-of = Ходить { $name } · раунд { $round }
set-up-who-is-this = Хто це?
set-up-which = У що граємо?
set-up-play = Грати
set-up-race = Перегони
set-up-team = Обжени кролика
set-up-rabbit =
    { $rabbit ->
        [sleepy] Сонько
        [greedy] Ласун
       *[hungry] Голодний
    }
set-up-bites = { $choice }: кролик перемагає на { $bites }-му укусі
set-up-little = Маленький садівник
set-up-little-in-race = { $choice }. Паркан не пускає кролика, а дерево, якому немає місця, стає квіткою
set-up-little-in-team = { $choice }. Дерево, якому немає місця, стає квіткою
set-up-face = Обери героя
set-up-help =
    { $help ->
        [fence] з парканом
        [seedlings] з розсадою
       *[head-start] з форою
    }
set-up-add = Додати садівника
set-up-rename = { $name }: нове ім’я
set-up-remove = Забрати: { $name }
set-up-seat =
    { $level ->
        [easy] { $name }: { $creature }, легкий бот
        [medium] { $name }: { $creature }, середній бот
        [hard] { $name }: { $creature }, важкий бот
       *[none] { $name }: { $creature }, людина
    }
set-up-computer =
    { $level ->
        [easy] Легкий бот
        [medium] Середній бот
       *[hard] Важкий бот
    }
set-up-choice =
    { $state ->
        [chosen] { $choice }, вибрано
        [taken] { $choice }, помінятися з іншим садівником
       *[free] { $choice }
    }
set-up-preset =
    { $preset ->
        [quick] Малий
        [family] Середній
       *[long] Великий
    }
set-up-minutes = { $minutes } хв
set-up-preset-spoken = { $preset }: { $side } на { $side }
set-up-smaller = Менший сад
set-up-larger = Більший сад
set-up-real-dice-on = Свої кубики
set-up-real-dice-off = Кубики гри
set-up-ponds = Стави
set-up-dig = Де буде ставок?
set-up-square =
    { $state ->
        [pond] Рядок { $row }, стовпчик { $column }: ставок
       *[soil] Рядок { $row }, стовпчик { $column }: земля
    }
set-up-no-pond = Тут ставка не викопати: { $cause }.
set-up-fence-on = Паркан: так
set-up-fence-off = Паркан: ні
set-up-seedlings-on = Розсада: так
set-up-seedlings-off = Розсада: ні
head-start-none = Фора: крок — це десь один хід
head-start-saves = Фора: приблизно { $turns } ходу
head-start-working = Фора: рахуємо…
head-start-less = На крок менше. { $now }
head-start-more = На крок більше. { $now }

## The roll-off

roll-off-title = Хто починає?
roll-off-everyone = Усі кидають…
roll-off-rule = Дві однакові суми — і кидаємо заново
roll-off-clash = У двох { $total }! Заново
roll-off-same = { $name } викидає те саме, що й { $other }
roll-off-again = І знову, і знову…
roll-off-restarts =
    { $restarts ->
        [one] Усього { $restarts } повтор
        [few] Усього { $restarts } повтори
       *[many] Усього { $restarts } повторів
    }
roll-off-first = Починає { $name }!
roll-off-highest =
    { $restarts ->
        [0] У кого більше, той починає
        [one] Найбільша сума після { $restarts } повтору
        [few] Найбільша сума після { $restarts } повторів
       *[many] Найбільша сума після { $restarts } повторів
    }

## The play screen

play-turn-of = Ходить { $name }
play-garden-of = Сад: { $name }
play-roll = Кидай
play-plant = Садити
play-give = Дарувати
play-gift-for = { $name }, тобі подарунок!
play-became-flower = Дерево стало квіткою
play-where = Де посадимо?
play-not-here = Тут не вміститься
play-warning = Стій! Дереву не буде місця
play-wide-view = Усі сади поруч
lesson-goal = Заповни сад раніше за всіх
lesson-team-goal = Заповніть усі сади
lesson-skip = Пропустити урок Ненсі
play-enter-dice = Ввести кидок
play-roll-the-dice = Кидай кубики
play-roll-your-own = Кинь два свої кубики
play-rolled = { $name } викидає { $total }
play-places-fit =
    { $places ->
        [one] Є { $places } місце
        [few] Є { $places } місця
       *[many] Є { $places } місць
    }
play-tap-again = Торкнись ще раз
play-good-place = Гарне місце
play-turn-lost = Місця нема: хід пропав
play-full-in =
    { $rounds ->
        [one] Сад за { $rounds } раунд
        [few] Сад за { $rounds } раунди
       *[many] Сад за { $rounds } раундів
    }
play-seat =
    { $left ->
        [one] Сад: { $name }, ще { $left } клітинка
        [few] Сад: { $name }, ще { $left } клітинки
       *[many] Сад: { $name }, ще { $left } клітинок
    }
turn-choosing = Вибирає місце
turn-planted =
    { $outcome ->
        [tree] Посаджено дерево
        [tree-and-flower] Посаджено дерево і квітку
        [two-flowers] Посаджено дві квітки
        [two-trees] Посаджено два дерева
       *[flower] Посаджено квітку
    }
turn-no-room =
    { $item ->
        [flower] Нема місця для квітки
       *[tree] Нема місця для дерева
    }
turn-room-for-one =
    { $item ->
        [flower] Місце лише на одну квітку
       *[tree] Місце лише на одне дерево
    }
turn-half-lost =
    { $item ->
        [flower] Квітка є, а дерева нема
       *[tree] Дерево є, а квітки нема
    }
turn-rabbit-wakes = Кролик прокидається
turn-nibbled =
    { $item ->
        [flower] Кролик схрумав квітку
       *[tree] Кролик погриз дерево
    }
turn-found-nothing = Кролик нічого не знайшов
turn-gave = Подарунок посаджено
turn-fenced-out = Паркан вистояв!

## The results, the replay and the review

results-replay = Повтор
results-picture = Фото
results-winner-spoken =
    { $wins ->
        [0] { $name } перемагає!
        [one] { $name } перемагає! Уже { $wins } перемога.
        [few] { $name } перемагає! Уже { $wins } перемоги.
       *[many] { $name } перемагає! Уже { $wins } перемог.
    }
results-award-spoken =
    { $wins ->
        [0] { $name }: { $title }. { $detail }.
        [one] { $name }: { $title }. { $detail }. Уже { $wins } перемога.
        [few] { $name }: { $title }. { $detail }. Уже { $wins } перемоги.
       *[many] { $name }: { $title }. { $detail }. Уже { $wins } перемог.
    }
results-feast = Оце бенкет!
results-review = Розбір
results-save = У файл
results-share = Надіслати
results-again = Ще раз
results-onwards = Далі
results-tour = Мапа
results-step-down = { $name } наступного разу матиме на крок менше.
results-not-counted = Гра з посилання чи файлу не йде в альбом.
results-tie = Теж повний сад: { $names }. Але { $name } ходить у раунді раніше.
results-away = Не в мережі: { $names }.
results-waiting = У черзі на гру: { $names }.
even-up = Дати фору
even-up-rule = Дві поразки поспіль дають крок фори. Перемога забирає один крок.
even-up-little-rule = Маленький садівник має паркан, а дерево без місця стає квіткою.
even-up-for = { $name }. { $head_start }
replay = Повтор
replay-start = Старт
replay-play = Пуск
replay-pause = Пауза
replay-back = Крок назад
replay-next = Крок уперед
replay-end = Фініш
review-title = Це удача?
review-previous = Попередній садівник
review-next = Наступний садівник
review-working = Рахуємо… { $percent }%
review-exact = Порівняно з бездоганною грою
review-estimates = Приблизно: точно лише до 16 клітинок землі
review-no-regret = Жодного промаху
review-move-played = Зіграно
review-move-better = Краще
review-spoken = { $answer } Зірки: { $luck } із трьох за вдалі кидки та { $skill } за гарні місця.
review-spoken-move = { $review } У раунді { $round } був кращий хід. { $reason }.
review-luck = Вдалі кидки
review-skill = Гарні місця
review-figures = У числах
review-one-move = Хід із раунду { $round }
review-try-again = Ще спроба
review-watch = Глянути
review-fills-sooner = Заповнює сад швидше
review-mended = Так! { $reason }
review-not-mended = Є краще місце
review-short-answer =
    { $answer ->
        [won-by-dice] Так, { $name } перемагає, бо кубики були щедріші, ніж у суперника.
        [won-by-less-bad-luck] Так, { $name } перемагає, бо суперникові не щастило ще більше.
        [won-by-planting] Ні, { $name } перемагає, бо садить краще за суперника.
        [won-by-smaller-slips] Ні, { $name } перемагає, бо в суперника промахи були більші.
        [won-by-both] Почасти: { $name } випереджає суперника і кидками, і вибором місць.
        [won-by-less-trouble] Почасти: { $name } перемагає, бо має менше невдалих кидків і промахів.
        [won-by-head-start] Ні, { $name } перемагає завдяки форі.
        [won-by-fence] Ні, { $name } перемагає завдяки паркану.
        [won-by-seedlings] Ні, { $name } перемагає завдяки розсаді.
        [won-by-seedlings-and-fence] Ні, { $name } перемагає завдяки розсаді й паркану.
        [won-by-bites] Так, { $name } перемагає: кидки ті самі, але з кроликом пощастило більше.
        [won-by-fit] Почасти: { $name } перемагає, бо ті самі кидки вдало підійшли до саду.
        [won-by-going-first] Так, { $name } перемагає завдяки першому ходу.
        [planted-well] Так: { $name } садить добре, але переможцеві більше пощастило з кубиками.
        [dice-would-help] Здебільшого: { $name } має менше удачі, ніж переможець.
        [had-worse-luck] Здебільшого: { $name } має ще менше удачі, ніж переможець.
        [places-would-help] Не цього разу: з кращими місцями { $name } може досягти більшого.
        [lucky-but-outdone] Почасти: { $name } кидає вдало, але в переможця більше і удачі, і вміння.
        [lost-to-head-start] Ні, { $name } позаду, бо переможець мав фору.
        [lost-to-fence] Ні, { $name } позаду, бо переможець мав паркан.
        [lost-to-seedlings] Ні, { $name } позаду, бо переможець мав розсаду.
        [lost-to-seedlings-and-fence] Ні, { $name } позаду, бо переможець мав розсаду й паркан.
        [lost-to-bites] Так: { $name } має ті самі кидки, але кролик погриз інші клітинки.
        [lost-to-fit] Почасти: { $name } має ті самі кидки, але вони підійшли іншому саду.
        [lost-to-going-first] Так: { $name } так само близько до мети, але переможець ходив раніше.
       *[both-would-help] Почасти: { $name } ще виграє — треба щедріші кубики й кращі місця.
    }
review-dice-fitted = Кидки підійшли й заощадили { $turns } ходу
review-dice-did-not-fit = Кидки не підійшли й забрали { $turns } ходу
review-question-and-answer = Це удача? { $answer }
chart-title = Засаджені клітинки за раундами
chart-start = Старт
chart-chances = Шанси на перемогу, хід за ходом
chart-turning-point = Перелом у грі: раунд { $round }
chart-working = Рахуємо шанси…

## Dialogs. $names is a list of gardeners, and $progress is saved-progress.

notice-title = Слівце від Ненсі
name-title = Ім’я садівника
name-limit =
    { $most ->
        [one] До { $most } символу.
        [few] До { $most } символів.
       *[many] До { $most } символів.
    }
dice-title = Що тобі випало?
dice-pick = Вибери кубик у кожному рядку
dice-face =
    { $die ->
        [1] Перший кубик: { $pips }
       *[other] Другий кубик: { $pips }
    }
saved-games = Збережені ігри
saved-progress = Раунд { $round }, { $side } × { $side }
saved-progress-in = Раунд { $round }: { $garden }
saved-continue = Грати далі: { $names }. { $progress }
saved-delete-game = Видалити гру, де грають { $names }
saved-delete-title = Видалити цю гру?
saved-delete-question = { $names }. { $progress }. Повернути її буде неможливо.
saved-room-title = Звільнимо місце?
saved-room-question =
    { $most ->
        [one] Уже збережено { $most } незакінчену гру. Щоб почати нову, треба видалити найстарішу: { $names }. { $progress }.
        [few] Уже збережено { $most } незакінчені гри. Щоб почати нову, треба видалити найстарішу: { $names }. { $progress }.
       *[many] Уже збережено { $most } незакінчених ігор. Щоб почати нову, треба видалити найстарішу: { $names }. { $progress }.
    }
saved-keep = Лишити
saved-delete = Видалити
saved-download = Отримати
saved-damaged = Отримати пошкоджений запис { $number }
saved-go-on-title = Граємо далі?
saved-go-on-question = Цю гру вже почато: { $names }. { $progress }.
saved-afresh = Спочатку
menu-with-seed = Меню · Гра № { $seed }
menu-effects = Ефекти
menu-effects-down = Ефекти тихіше
menu-effects-up = Ефекти гучніше
menu-music = Музика
menu-music-down = Музика тихіше
menu-music-up = Музика гучніше
menu-speed = Темп
menu-speed-name =
    { $speed ->
        [fast] Хутко
        [instant] Умить
       *[normal] Помірно
    }
menu-speed-choice =
    { $speed ->
        [fast] Швидкий темп
        [instant] Миттєвий темп
       *[normal] Помірний темп
    }
menu-speed-chosen =
    { $speed ->
        [fast] Швидкий темп, вибрано
        [instant] Миттєвий темп, вибрано
       *[normal] Помірний темп, вибрано
    }
menu-mute = Тиша
menu-auto-roll = Кидати автоматично
menu-reduced-motion = Менше руху
menu-switch =
    { $state ->
        [on] { $label }: так
       *[off] { $label }: ні
    }
menu-open = Відкрити
menu-save = Зберегти

## Help

help-goal = Заповни сад раніше за всіх. Доріжка показує, хто попереду.
help-roll = У свій хід кинь два кубики. Сума підкаже, що садити.
help-sizes = Квітка займає одну клітинку, а дерево — чотири, дві на дві.
help-plant = Клацни там, де хочеш посадити. На сенсорному екрані торкнись двічі.
help-no-room = Що не вмістилося, те пропало, тож бережи місце для дерев!
help-rabbit = Випаде кролик — він з’їсть одну клітинку твого саду.
help-team-goal = Заповніть усі сади раніше, ніж кролик свої тарілки, і виграють усі.
help-team-no-room = Що не вмістилося, подаруй. Дерево, якому ніде немає місця, стане квіткою.
help-team-rabbit = Кожна з’їдена клітинка — це тарілка. Повного саду кролик не чіпає.
help-got-it = Ясно
help-rules = Правила
help-keys = Клавіші
key-enter = Enter, пробіл
key-presses = Кинути, садити, натиснути
key-arrows = Стрілки
key-moves = Рухати курсор або фокус
key-tab = Tab
key-next = Інша кнопка
key-escape = Esc
key-back = Меню або назад
key-undo = Назад, уперед
key-zoom = Наблизити великий сад
key-mute = Звук або тиша
key-spoken = { $key }: { $effect }.

## A server's refusals. Players read most of them, and the authors of scripts the rest.

no-because = Так зробити не можна: { $cause }.
no-malformed = Такого повідомлення немає в протоколі: { $detail }.
no-too-large =
    { $most ->
        [one] Повідомлення може мати щонайбільше { $most } байт.
        [few] Повідомлення може мати щонайбільше { $most } байти.
       *[many] Повідомлення може мати щонайбільше { $most } байтів.
    }
no-hello = З’єднання починається з одного hello, що називає кімнату або створює нову.
no-at = Цій команді потрібне значення at зі стану кімнати.
no-dice = У цій кімнаті грають своїми кубиками, тож для кидка треба вказати, що випало.
no-token = Для цього потрібен токен: 32 шістнадцяткові цифри, які треба вигадати й зберегти.
no-old-client = У цієї гри й того сервера різні версії. Онови старішу.
no-other-origin = Сторінка іншого сайту не може користуватися цим сервером. Якщо він за проксі, укажи йому --public-url.
no-such-room = Кімнати з такими літерами немає. Можливо, її вже закрито.
no-such-album = Альбому з таким ключем немає.
no-such-route = Сервер не знає такого запиту.
no-such-seat = На цьому місці нікого немає. Можливо, гравець уже вийшов.
no-seats-full = Усі місця зайняті, їх лише { $most }.
no-watchers-full = Ця кімната не вмістить більше глядачів.
no-log-full = У цій кімнаті вже зіграно стільки, скільки можна. Створи нову.
no-server-full = Сервер заповнений. Спробуй трохи згодом.
no-garden-too-large = В онлайн-грі сад може бути щонайбільше { $most } × { $most }.
no-started = Гра вже почалася. Можеш подивитися й долучитися до наступної.
no-team-at-once = У команді дарують подарунки, тому вона завжди грає по черзі.
no-host-only = Це може зробити лише господар кімнати.
no-not-your-seat = Для цього треба мати власне місце.
no-not-away = Так можна лише з місцем того, кого немає на зв’язку або на кого всі давно чекають.
no-not-open = Господар не передав цього місця.
no-not-a-bot = Рівень буває лише в бота.
no-not-your-turn = Зараз не твій хід.
no-not-local = Цей сервер відповідає лише своїй мережі. Той, хто ним керує, може змінити це через --listen.
no-nothing-to-undo = Скасувати можна лише свій останній хід і лише до наступного кидка.
no-stale = Відтоді гра вже пішла далі.
no-too-many-messages = Забагато повідомлень одразу. Не поспішай.
no-too-many-rooms = З твоєї мережі створено забагато кімнат. Зачекай хвилинку.
no-too-many-guesses = З твоєї мережі надто часто вводили хибні літери. Зачекай хвилинку.
no-too-many-sockets = З твоєї мережі під’єднано забагато пристроїв.
no-unavailable = Сервер зараз не може нічого зберегти. Спробуй ще раз.
no-damaged = Ця кімната пошкоджена, її не відкрити.
no-restarting = Сервер перезапускається.
no-replaced = Ця кімната відкрита в тебе в надто багатьох вікнах, тож це вікно з неї вийшло.
no-unknown-name = Сервер не знає імені в цій адресі. Той, хто ним керує, може вказати його через --public-url.
no-upgrade = Ця адреса приймає лише WebSocket. Проксі перед сервером має передавати заголовок Upgrade.
cause-not-a-link = посилання на сервер має такий вигляд: http://192.168.1.5:8080
cause-already-hosting = гравців уже приймає інша копія гри
cause-not-a-domain = домен — це публічне ім’я на зразок garden.example.org, без порту й теки
cause-no-family-key = посилання на альбом закінчується на #album= і ключ
cause-local-link = ця адреса працює лише в цій мережі Wi-Fi
cause-other-rules = один із ходів порушує правила
cause-not-a-code =
    { $letters ->
        [one] код кімнати — це { $letters } латинська літера, без голосних і цифр
        [few] код кімнати — це { $letters } латинські літери, без голосних і цифр
       *[many] код кімнати — це { $letters } латинських літер, без голосних і цифр
    }
cause-incomplete-link = потрібне повне посилання на кімнату, що закінчується на ?room= та її літери

## Starting a server

serve-listening = Сервер слухає на { $address }
serve-also = А також на { $address }
serve-scan = Відкрий { $address } на кожному пристрої або відскануй це:
serve-no-site = Цей сервер не має сайту, тож ним може користуватися лише гра для комп’ютера. Запусти його через scripts/serve або вкажи --site.
serve-how-to-stop = Ctrl-C зупиняє сервер. Його кімнати зберігаються.
serve-no-folder = папка даних недоступна, тож укажи файл у --database: { $cause }
serve-other-database = --database приймає файл або URL, що починається з postgres://
serve-not-a-site = { $folder } — це не зібраний сайт: там немає index.html
serve-cannot-listen = не вдається слухати на { $address }: { $cause }. Вибери іншу адресу через --listen
serve-cannot-store = не вдається зберігати кімнати в { $place }: { $cause }
serve-later-schema = { $place } має версію { $found } із новішого випуску. Цей випуск знає версію { $known }
serve-in-use = з { $place } уже працює інший сервер. Зупини його або вкажи цьому інший файл через --database
serve-local-only = Сервер відповідає лише пристроям локальної мережі. З неї може долучитися будь-хто, тож вибирай мережу, якій довіряєш.
serve-everyone = Сервер відповідає всім, кому доступна ця адреса. Поза домом постав перед ним HTTPS.
serve-local-link = Ця адреса працює лише в цій мережі. Для тих, хто далеко, вкажи --domain або тунель і --public-url.
serve-certifying = Сервер почне відповідати всім, щойно отримає сертифікат для { $domain }. Про це напише журнал.
serve-no-certificate = не вдається отримати сертифікат: { $cause }

## Playing online

reaction-wave = Привіт!
reaction-heart = Клас!
reaction-laugh = Ха-ха!
reaction-wow = Ого!
reaction-clap = Браво!
online-title = Грати онлайн
online-about = Кожен грає на своєму пристрої — хоч поруч, хоч за тридев’ять земель.
online-elsewhere = Кімнати — на сторінці сервера, і альбом там свій.
online-needs-server = Для гри онлайн треба посилання на сервер. Спитай у того, хто ним керує.
online-open = Нова кімната
online-open-seats = Хто з них ти?
online-join = Приєднатися
online-other-server = Інший сервер
online-return = Назад до { $room }
online-code-title = Яка кімната?
online-code-help = Введи шість літер або встав посилання.
online-server-title = Який сервер?
online-server-help = Встав посилання, як-от http://192.168.1.5:8080
online-bad-address = Спробуй ще: { $cause }.
online-bad-certificate = Сертифікату сервера не можна довіряти. Перевір посилання й дату на цьому пристрої. Ми пробуватимемо далі.
online-connecting = Шукаємо кімнату…
online-unreachable = Сервер не відповідає. Перевір посилання та Wi-Fi. Ми пробуватимемо далі.
online-reconnecting = Шукаємо зв’язок…
online-refused = Не вдається показати гру цієї кімнати: { $cause }.
online-join-in = Долучайся!
online-copy = Лінк
online-copied = Посилання на кімнату скопійовано. Надішли його іншим.
online-not-copied = Не вдалося скопіювати посилання. Ось воно: { $link }
online-take-seat = Сісти грати
online-add-bot = Бот
online-leave = Вийти
online-leave-title = Вийти з кімнати?
online-leave-question = Ти звільниш своє місце. Якщо триває гра, за тебе дограє бот.
online-game = { $way }. { $shape }
online-waiting-for-more = Чекаємо на ще одного садівника
online-waiting-for = { $name } почне гру
online-waiting-for-host = Господар почне гру
online-change = Змінити
online-room = Кімната
online-your-turn = Твій хід! Сад дивачки Ненсі
online-away = { $name } офлайн
online-away-kept = { $name } не в мережі. Місце збережено, а господар може поставити на заміну бота.
online-away-choice = { $name } не в мережі. Можна зачекати, поставити на заміну бота або передати місце іншому пристрою.
online-stood-in = { $name } не в мережі, тож поки що грає бот.
online-seat-open = { $name } тепер може грати з будь-якого пристрою в цій кімнаті.
online-seat-next = Ти в наступній грі
online-seat-claimed = { $name } тепер грає з іншого пристрою.
online-seat-removed = { $name } більше не має місця в цій кімнаті.
online-stand-in = Заміна
online-hand-over = Передати
online-claim = Це я
online-claim-seat = Я — { $name }
online-go-on = Далі?
online-said-here = { $name } тут.
online-said-connected = Зв’язок відновлено.
online-said-reaction = { $name }: { $reaction }
online-watch = Дивись і ти!
online-blocked = Сервер відповідає, але з’єднання гри не проходить. Хай той, хто ним керує, перевірить проксі. Ми пробуватимемо далі.
online-watching = Ти дивишся
party-at-once = Усі разом
party-in-turn = По черзі
party-you = Ти
party-done = Готово!
party-said-done = Твій хід зроблено. Ще ходять: { $names }.
online-ask-seat = У чергу
online-idle = { $name } думає
online-idle-choice = { $name } давно не відповідає. Можна зачекати, поставити на заміну бота або передати місце іншому пристрою.
online-left = { $name } виходить із гри, і на цьому місці дограє бот.
online-stay = Не зараз
online-give-up = Припинити
online-give-up-title = Припинити гру?
online-give-up-question = Вона скінчиться для всіх, без переможця, і ви повернетеся до вибору місць.
online-carry-on = Дограти
online-carry-on-title = Дограти тут?
online-carry-on-question = Ніхто з гравців не відповідає. Можна дограти цю гру лише на цьому пристрої. У кімнаті нічого не зміниться.

## Hosting in the window, and inviting someone far away

hosting-phones = Гра з телефонів
hosting-about = Телефони в цій мережі сканують код. Решту зробить комп’ютер.
hosting-no-site = Телефонам потрібна тека site поруч із програмою. У вихідному коді гри все потрібне створює команда: scripts/web build
hosting-failed = Цей комп’ютер не може прийняти гравців: { $cause }.
hosting-no-phone = Немає телефонів? Треба цей Wi-Fi, не гостьовий. Дозволь гру в брандмауері.
far-title = Далеко?
far-wifi-only = Лише цей Wi-Fi
far-local-link = Це посилання працює лише в цій мережі Wi-Fi. Щоб покликати інших, натисни в кімнаті «Далеко?».
far-how = Посилання на цю кімнату працює лише в цій мережі Wi-Fi. Для тих, хто далеко, головному комп’ютеру потрібен тунель або домен. Кроки описано в його README.txt.
far-how-here = Посилання на цю кімнату працює лише в цій мережі Wi-Fi. Для тих, хто далеко, запусти тунель до { $address } і введи його публічну адресу. Кроки описано в README.txt.
far-through = Посилання ведуть через { $address }. Вони працюють усюди, доки відкрито цей тунель.
far-enter = Публічна адреса
far-tunnel-help = Встав адресу тунелю або залиш поле порожнім.

## The family’s album on a server

family-title = На всіх пристроях
family-this-computer = цей комп’ютер
family-offer = Сервер ({ $server }) може зберігати цей альбом з іменами та іграми, щоб він був однаковим на всіх ваших пристроях. Його відкриє лише ваше посилання.
family-no-server = Сервер може зберігати один альбом для всіх ваших пристроїв. Якщо він є, введи посилання. Його створює «Гра з телефонів» на комп’ютері.
family-keep = Зберігати там
family-enter = Ввести адресу
family-link-help = Встав посилання на альбом вашої родини.
family-asking = Шукаємо альбом…
family-in-step = Відскануй код кожним пристроєм родини. З ним можна дивитися й змінювати альбом.
family-in-step-nearby = Відскануй код кожним пристроєм родини, лише в цій мережі Wi-Fi. З ним можна дивитися й змінювати альбом.
family-key-unsaved = Новий ключ не вдається зберегти, тож альбом чекає. Звільни місце на цьому пристрої.
family-unreachable = Сервер не відповідає. Альбом залишається на цьому пристрої й оновиться пізніше.
family-missing = У сімейного альбому новий ключ, або його вже немає на сервері. Альбом цього пристрою цілий. Щоб оновити його, знову відскануй код.
family-copied = Посилання на альбом скопійовано. Давай його лише своїм.
family-new-key = Новий ключ
family-new-key-question = Старе посилання перестане працювати. Іншим пристроям родини треба буде відсканувати нове.
family-delete-question = Сервер забуде сімейний альбом. На кожному пристрої залишиться те, що є.
family-stop = Від’єднати
family-stop-question = На цьому пристрої залишиться те, що є, але оновлюватися він більше не буде.
family-join-title = Ти з цієї родини?
family-join-question = Якщо так, альбом цього пристрою піде на сервер родини ({ $server }), і два альбоми стануть одним. Гість нічого не надсилає й не бачить.
family-switch-question = Цей пристрій уже пов’язаний із родинним альбомом. «Так» від’єднає його й надішле все з нього до нового ({ $server }).
family-yes = Так, родина
family-no = Ні, гість
family-save-question = Браузер може очистити сховище, а останні ігри є лише тут. Зберегти альбом у файл?
family-icon-question = У цього значка поки порожній альбом. Введи посилання родини або збережи альбом у браузері й відкрий його тут.

## Nancy’s voice, and gamepads

speech-title = Голос Ненсі
speech-now =
    { $talk ->
        [off] Ненсі говорить: ніколи
        [little] Ненсі говорить: малечі
       *[everything] Ненсі говорить: усе
    }
speech-name =
    { $talk ->
        [off] Ніколи
        [little] Маленьким садівникам і на дотик
       *[everything] Усе, щоб грати на слух
    }
speech-help = Натисни на Ненсі, і вона скаже, що робити. У грі онлайн досить одного пристрою на оселю.
speech-no-voice = На цьому пристрої немає власного українського голосу, тож Ненсі мовчить. Додай його в налаштуваннях мовлення.
speech-no-service = На цьому пристрої немає власних голосів, тож Ненсі мовчить. У Linux установи speech-dispatcher та espeak-ng.
key-nancy = Запитати Ненсі
pad-not-yours = Зараз ходить { $name }, з іншого геймпада.
pad-cannot-type = Для цього потрібна клавіатура або сенсорний екран.
pad-or-type = Щоб увести ім’я, натисни клавішу або торкнися екрана.

## What Nancy says aloud, to a child who cannot read: short, warm and a little daft. Any three ways will do for $take.

nancy-hello = Привіт, моя редисочко! Натискай на мене, коли захочеш.
nancy-turn =
    { $take ->
        [0] { $name }, твій хід! Кидай кубики!
        [1] Прокидайся, { $name }! Потруси кубики!
       *[2] А ось і { $name }! Кидай, моя ріпко!
    }
nancy-cry =
    { $take ->
        [0] Овва!
        [1] Оце так гарбуз!
       *[2] Лишенько-лободо!
    }
nancy-rolled =
    { $outcome ->
        [tree] Велике дерево!
        [flower] Квітка!
        [tree-and-flower] Дерево і квітка!
        [two-flowers] Дві квітки!
        [two-trees] Два великі дерева!
       *[rabbit] Стрибає кролик!
    }
nancy-gift =
    { $take ->
        [0] { $name }, тобі подарунок! Як мило!
        [1] Удома немає місця, тож подарунок отримує { $name }!
       *[2] { $name }, тобі посилка!
    }
nancy-no-room = От халепа! Для цього немає місця.
nancy-bite =
    { $take ->
        [0] Хрум-хрум! От нахабний кролик!
        [1] Гей! Це був не салат!
       *[2] Ням-ням. Не біда, виростимо ще!
    }
nancy-no-bite =
    { $take ->
        [0] Ха! Кролик лишився без вечері!
        [1] Не сьогодні, вуханю!
       *[2] Нема чого гризти! Стрибай додому!
    }
nancy-won = { $name }, твій сад повний! Ура, знімаю капелюха!
nancy-team-won = Усі сади повні! Нам вдалося! Так би й розцілувала капусту!
nancy-rabbit-won = Кролик наївся і дуже хоче спати. Спробуємо ще раз?
nancy-award = { $name }, тобі відзнака: { $title }!
nancy-plant =
    { $item ->
        [flower] Натисни на блискучу клітинку й посади квітку!
       *[tree] Знайди чотири порожні клітинки поруч і посади дерево!
    }
nancy-real-dice = Кинь свої кубики й натисни на такі самі.
nancy-wait = Зараз грає { $name }. Подивімося!
nancy-away = Когось бракує: { $name }, ти де? Чи не в сараї? Покличмо дорослих!
nancy-back = А ось і ти, { $name }!
nancy-looking = Ми лише підглядаємо. Натисни велику кнопку, щоб повернутися.
nancy-replay = Це вся гра ще раз. Сідай і дивися!
nancy-dialog = Обирай, що до вподоби. Хрестик поверне тебе назад.
nancy-home = Привіт-привіт! Обирай хвіртку. За першою грають разом!
nancy-set-up = Хто грає? Оберіть мордочки й сад, а тоді натисніть велику червону кнопку!
nancy-tour = Крокуй моїми камінцями! Натисни на сад, і позмагаємося.
nancy-album = Тут усі твої сади й відзнаки. Помилуйся!
nancy-online = Відкрий кімнату для друзів або зайди до них. Дорослі допоможуть!
nancy-take-a-seat = Для тебе є місце! Натисни велику кнопку й скажи, як тебе звати.
nancy-lobby = Чекаємо на всіх. А тоді почнемо!
nancy-roll-off = Хто перший? Хай вирішать кубики!
nancy-results = Які чудові сади! Натисни велику кнопку, щоб грати далі.
nancy-review = Ось як минули перегони. Натисни на мордочку, щоб побачити більше.
