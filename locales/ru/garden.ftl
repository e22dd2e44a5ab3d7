### Model-translated from locales/en/garden.ftl. docs/languages.md says how to correct it.

## This language

language-name = Русский
language-voices = ru
decimal = { $whole },{ $fraction }

## Choosing a language

language-title = Язык
language-in-other-words =
    { $tag ->
        [zh] Китайский
       *[other] { $tag }
    }
language-no-font = На этом компьютере нет шрифта для этого языка. Установи шрифт (для китайского подойдёт Noto Sans CJK) и запусти игру снова.
language-not-fetched = Не удалось загрузить этот язык. Проверь связь и выбери его ещё раз.
cause-language = язык можно выбрать из таких: { $tags }

## Why a value or a move is refused. A cause is a whole clause that follows a colon, or "Sorry,".

cause-name-empty = в имени нужен хотя бы один знак
cause-name-too-long =
    { $most ->
        [one] в имени может быть не больше { $most } знака, а здесь их { $length }
        [few] в имени может быть не больше { $most } знаков, а здесь их { $length }
       *[many] в имени может быть не больше { $most } знаков, а здесь их { $length }
    }
cause-name-control = в имени не может быть управляющего символа ({ $code })
cause-name-invisible = в имени нужен хотя бы один видимый знак
cause-name-taken = двух садовников зовут { $name }, а каждому нужно своё имя
cause-seat-count = садовников в игре может быть от { $fewest } до { $most }, а не { $count }; в одиночку играют только против кролика
cause-size = размер сада — целое число от { $least } до { $most }
cause-seed = номер расклада — целое число от 0 до { $most }
cause-level = уровень бота — это easy, medium или hard
cause-face = персонаж — это ladybird, frog, hedgehog, duck, bee, snail, fox, mouse, mole или owl, а для компьютера ещё и nancy
cause-face-taken = у двух садовников один персонаж, { $face }, а каждому нужен свой
cause-face-nancy = персонаж nancy бывает только у компьютера, а { $name } — человек
cause-face-stray = персонаж { $face } остался без места; укажи не больше одного персонажа сразу после его садовника или бота
cause-die = на кубике выпадает от 1 до 6, а не { $pips }
cause-total = сумма двух кубиков — от 2 до 12
cause-square = клетка { $at } за краем сада
cause-map-size =
    { $rows ->
        [one] в нём { $rows } ряд, а размер сада — целое число от { $least } до { $most }; разделяй ряды знаком /, например ---/-f-/---
        [few] в нём { $rows } ряда, а размер сада — целое число от { $least } до { $most }; разделяй ряды знаком /, например ---/-f-/---
       *[many] в нём { $rows } рядов, а размер сада — целое число от { $least } до { $most }; разделяй ряды знаком /, например ---/-f-/---
    }
cause-map-ragged =
    { $found ->
        [one] в ряду { $row } — { $found } клетка, а в саду { $rows } × { $rows } их должно быть { $rows }
        [few] в ряду { $row } — { $found } клетки, а в саду { $rows } × { $rows } их должно быть { $rows }
       *[many] в ряду { $row } — { $found } клеток, а в саду { $rows } × { $rows } их должно быть { $rows }
    }
cause-map-letter = { $letter } — не клетка: пустая клетка обозначается знаком -, цветок — f, часть дерева — t, а пруд — o
cause-map-planted = вначале в саду есть лишь земля и пруды, поэтому пиши только - и o
cause-off-grid =
    { $item ->
        [flower] цветок на клетке { $at } окажется за краем сада
       *[tree] дерево на клетке { $at } выйдет за край сада
    }
cause-taken = клетка { $at } занята
cause-pond = на клетке { $at } пруд
cause-fenced = забор не пускает кролика, и он ничего не съедает
cause-pond-off-grid = пруд на клетке { $at } за краем сада
cause-too-little-soil = клеток земли нужно не меньше { $least }, а останется { $soil }
cause-head-start-fills = она заполнила бы весь сад
cause-head-start-turns = фора — это целое число ходов, например 2
cause-head-start-too-large = фора слишком велика: для этого сада предел — { $most }
cause-advantage-stray = забор, рассада, little и фора даются одному месту; укажи их один раз, сразу после садовника или бота
cause-little-computer = маленьким садовником может быть только человек; боту можно дать рассаду и забор
cause-rabbit = кролик — это sleepy, hungry, greedy или число укусов от 1 до { $most }
cause-size-and-garden = укажи что-то одно: размер или сад
cause-day = дата начинается с года, например 2026-12-25
cause-daily-and-more = для сада дня можно указать только одного садовника, без бота, размера, сада, расклада, своих кубиков, команды и особых правил
cause-no-match = игра ещё не началась
cause-roll-first = пока кубики не брошены, сажать нечего
cause-plant-first = ещё не всё посажено
cause-already-won = в игре уже есть победитель
cause-no-rabbit = при таком броске кролик не приходит
cause-nothing-there = на клетке { $at } ничего не растёт, и кролику нечего есть
cause-too-large-to-review = разбор есть для садов не больше { $most } × { $most }, а здесь — { $side } × { $side }
cause-no-team-review = разбор есть только для гонки, а это командная игра

## Refusals that stand alone

misfit-off-grid =
    { $item ->
        [flower] Цветок на клетке { $at } будет за краем
       *[tree] Дерево на клетке { $at } выйдет за край
    }
misfit-taken = Клетка { $at } занята
misfit-pond = На клетке { $at } пруд
name-empty = В имени нужен хотя бы один знак
name-too-long =
    { $most ->
        [one] В имени может быть до { $most } знака, а здесь их { $length }
        [few] В имени может быть до { $most } знаков, а здесь их { $length }
       *[many] В имени может быть до { $most } знаков, а здесь их { $length }
    }
name-control = В имени не может быть управляющего символа ({ $code })
name-invisible = В имени нужен хотя бы один видимый знак
name-taken = Двух садовников зовут { $name }, а каждому нужно своё имя

## Gardeners

level =
    { $level ->
        [easy] Юный
        [medium] Умелый
       *[hard] Мудрый
    }
creature =
    { $creature ->
        [ladybird] Божья коровка
        [frog] Лягушка
        [hedgehog] Ёжик
        [duck] Утка
        [bee] Пчёлка
        [snail] Улитка
        [fox] Лиса
        [mouse] Мышка
        [mole] Крот
        [owl] Сова
       *[nancy] Нэнси
    }
bot-title =
    { $level ->
        [easy] { $name } (юный бот)
        [medium] { $name } (умелый бот)
       *[hard] { $name } (мудрый бот)
    }

## The dice. $dice is a sum such as 3 + 4 = 7, and $totals a list such as 2, 4 or 8.

dice-reading =
    { $outcome ->
        [tree] { $dice }: дерево
        [flower] { $dice }: цветок
        [tree-and-flower] { $dice }: дерево и цветок
        [two-flowers] { $dice }: два цветка
        [two-trees] { $dice }: два дерева
       *[rabbit] { $dice }: кролик
    }
would-win = { $totals } — и победа!
roll-table-line =
    { $outcome ->
        [tree] { $totals }: дерево.
        [flower] { $totals }: цветок.
        [tree-and-flower] { $totals }: дерево и цветок.
        [two-flowers] { $totals }: два цветка.
        [two-trees] { $totals }: два дерева.
       *[rabbit] { $totals }: кролик.
    }
list-comma = { $earlier }, { $next }
list-or = { $earlier } или { $last }

## What happens in a game, typed in a terminal or spoken by a screen reader. $at is a row and a column.

told-goes-first = Начинает { $name }.
told-fenced-out = Забор не пускает кролика.
told-became-flower = Дереву нет места, и оно превращается в цветок!
told-gift =
    { $item ->
        [flower] { $name } получает цветок в подарок!
       *[tree] { $name } получает дерево в подарок!
    }
told-offered-little =
    { $item ->
        [flower] Найди место для цветка.
       *[tree] Найди место для дерева.
    }
told-rabbit-goes-on = Он скачет дальше, в сад, где хозяйничает { $name }.
told-bites = Это укус { $taken } из { $bites }.
spoken-bites-so-far = Укусов у кролика пока: { $taken } из { $bites }.
told-garden-safe = { $name }: сад полон, и кролику туда не попасть!
told-team-won = Все сады полны. Побеждают все!
told-rabbit-won = Вот это пир! Побеждает кролик.
team-won = Получилось!
rabbit-won = Победил кролик
told-offered =
    { $item ->
        [flower] { $places ->
            [one] Для цветка есть { $places } место.
            [few] Для цветка есть { $places } места.
           *[many] Для цветка есть { $places } мест.
        }
       *[tree] { $places ->
            [one] Для дерева есть { $places } место.
            [few] Для дерева есть { $places } места.
           *[many] Для дерева есть { $places } мест.
        }
    }
no-room =
    { $item ->
        [flower] Для цветка нет места.
       *[tree] Для дерева нет места.
    }
typed-roll-off-roll = { $name } бросает: { $total }
typed-roll-off-restart = Начинаем заново: { $name } тоже выбрасывает { $total }.
typed-roll-off-and-so-on =
    { $restarts ->
        [one] И так далее: всего { $restarts } переброс, и вот наконец...
        [few] И так далее: всего { $restarts } переброса, и вот наконец...
       *[many] И так далее: всего { $restarts } перебросов, и вот наконец...
    }
typed-rolled =
    { $outcome ->
        [tree] { $name } выбрасывает { $dice }: дерево.
        [flower] { $name } выбрасывает { $dice }: цветок.
        [tree-and-flower] { $name } выбрасывает { $dice }: дерево и цветок.
        [two-flowers] { $name } выбрасывает { $dice }: два цветка.
        [two-trees] { $name } выбрасывает { $dice }: два дерева.
       *[rabbit] { $name } выбрасывает { $dice }: кролик.
    }
typed-no-room =
    { $item ->
        [flower] Для цветка 0 мест: сажать некуда, и он пропадает.
       *[tree] Для дерева 0 мест: сажать некуда, и оно пропадает.
    }
typed-turn-lost = { $name } пропускает этот ход.
typed-planted =
    { $item ->
        [flower] { $name } сажает цветок на клетку { $at }.
       *[tree] { $name } сажает дерево на клетку { $at }.
    }
typed-eaten =
    { $item ->
        [flower] Кролик съедает цветок на клетке { $at }.
       *[tree] Кролик съедает часть дерева на клетке { $at }.
    }
typed-nothing-to-eat = Кролику нечего съесть.
spoken-turn =
    { $left ->
        [one] Ходит { $name }. Осталось заполнить { $left } клетку.
        [few] Ходит { $name }. Осталось заполнить { $left } клетки.
       *[many] Ходит { $name }. Осталось заполнить { $left } клеток.
    }
spoken-rolled =
    { $outcome ->
        [tree] { $name } выбрасывает { $total }: дерево.
        [flower] { $name } выбрасывает { $total }: цветок.
        [tree-and-flower] { $name } выбрасывает { $total }: дерево и цветок.
        [two-flowers] { $name } выбрасывает { $total }: два цветка.
        [two-trees] { $name } выбрасывает { $total }: два дерева.
       *[rabbit] { $name } выбрасывает { $total }: кролик.
    }
spoken-turn-lost = Ход пропадает.
spoken-planted =
    { $item ->
        [flower] Цветок посажен: ряд { $row }, столбец { $column }.
       *[tree] Дерево посажено: ряд { $row }, столбец { $column }.
    }
spoken-eaten =
    { $item ->
        [flower] Кролик сгрыз цветок: ряд { $row }, столбец { $column }.
       *[tree] Кролик погрыз дерево: ряд { $row }, столбец { $column }.
    }
spoken-nothing-to-eat = Кролик не нашёл ничего вкусного.
spoken-won =
    { $rounds ->
        [one] { $name } побеждает за { $rounds } круг!
        [few] { $name } побеждает за { $rounds } круга!
       *[many] { $name } побеждает за { $rounds } кругов!
    }

## Hints

hint-reason =
    { $reason ->
        [fills-garden] Заполнит весь сад
        [next-flower-fills] Ещё цветок — и сад готов
        [next-tree-fills] Ещё дерево — и сад готов
        [only-place] Другого места нет
        [fills-gap] Дерево сюда всё равно не влезет
        [leaves-room] { $trees ->
            [one] Влезет ещё { hint-trees } дерево
            [few] Влезет ещё { hint-trees } дерева
           *[many] Влезет ещё { hint-trees } деревьев
        }
        [most-places] Так больше мест для дерева
       *[near-gap] Дереву почти хватит места
    }
hint-clause =
    { $reason ->
        [fills-garden] так сад заполнится
        [next-flower-fills] так следующий цветок заполнит сад
        [next-tree-fills] так следующее дерево заполнит сад
        [only-place] другого места нет
        [fills-gap] дерево сюда всё равно не влезет
        [leaves-room] { $trees ->
            [one] так останется место ещё на { hint-trees } дерево
            [few] так останется место ещё на { hint-trees } дерева
           *[many] так останется место ещё на { hint-trees } деревьев
        }
        [most-places] так останется больше всего мест для дерева
       *[near-gap] так останется участок, где почти помещается дерево
    }
hint-spoken =
    { $reason ->
        [fills-garden] Совет: ряд { $row }, столбец { $column }. Так сад заполнится.
        [next-flower-fills] Совет: ряд { $row }, столбец { $column }. Так следующий цветок заполнит сад.
        [next-tree-fills] Совет: ряд { $row }, столбец { $column }. Так следующее дерево заполнит сад.
        [only-place] Совет: ряд { $row }, столбец { $column }. Другого места нет.
        [fills-gap] Совет: ряд { $row }, столбец { $column }. Дерево сюда всё равно не влезет.
        [leaves-room] { $trees ->
            [one] Совет: ряд { $row }, столбец { $column }. Так останется место ещё на { hint-trees } дерево.
            [few] Совет: ряд { $row }, столбец { $column }. Так останется место ещё на { hint-trees } дерева.
           *[many] Совет: ряд { $row }, столбец { $column }. Так останется место ещё на { hint-trees } деревьев.
        }
        [most-places] Совет: ряд { $row }, столбец { $column }. Так останется больше всего мест для дерева.
        [near-gap] Совет: ряд { $row }, столбец { $column }. Так останется участок, где почти помещается дерево.
       *[none] Совет: ряд { $row }, столбец { $column }.
    }
hint-trees =
    { $trees ->
        [1] одно
        [2] два
        [3] три
        [4] четыре
        [5] пять
        [6] шесть
        [7] семь
        [8] восемь
        [9] девять
        [10] десять
       *[other] { $trees }
    }

## Awards

award-title =
    { $award ->
        [so-close] Почти-почти
        [gift-giver] Щедрая душа
        [most-trees] Целый лес
        [most-flowers] Море цветов
        [rabbits-favourite] Радость кролика
        [never-bitten] Целёхонький сад
        [most-doubles] Мастер дублей
        [highest-roll] Супербросок
        [most-patient] Само терпение
        [first-tree] Первое дерево
        [first-flower] Первый цветок
        [went-first] Раньше всех
        [tree-planter] Друг деревьев
        [flower-grower] Цветовод
        [green-fingers] Золотые руки
        [rabbit-feeder] Обед для кролика
        [dot-collector] Копилка очков
        [best-roll] Лёгкая рука
        [keen-gardener] Трудяга
        [favourite-number] Любимое число
        [good-company] Душа компании
        [first-roll] Поехали!
        [last-roll] Яркий финал
        [roll-off] На старт, марш!
       *[good-sport] Боевой дух
    }
award-detail =
    { $award ->
        [so-close] { $figure ->
            [one] Осталась { $figure } клетка
            [few] Остались { $figure } клетки
           *[many] Осталось { $figure } клеток
        }
        [gift-giver] { $figure ->
            [one] { $figure } подарок
            [few] { $figure } подарка
           *[many] { $figure } подарков
        }
        [most-trees] { $figure ->
            [one] { $figure } дерево
            [few] { $figure } дерева
           *[many] { $figure } деревьев
        }
        [most-flowers] { $figure ->
            [one] { $figure } цветок
            [few] { $figure } цветка
           *[many] { $figure } цветков
        }
        [rabbits-favourite] { $figure ->
            [one] { $figure } лакомый кусок
            [few] { $figure } лакомых куска
           *[many] { $figure } лакомых кусков
        }
        [never-bitten] { $figure ->
            [one] { $figure } клетка в целости
            [few] { $figure } клетки в целости
           *[many] { $figure } клеток в целости
        }
        [most-doubles] { $figure ->
            [one] Выпал { $figure } дубль
            [few] Выпало { $figure } дубля
           *[many] Выпало { $figure } дублей
        }
        [highest-roll] Выпало аж { $figure }
        [most-patient] { $figure ->
            [one] { $figure } ход ожидания
            [few] { $figure } хода ожидания
           *[many] { $figure } ходов ожидания
        }
        [first-tree] На { $figure }-м круге
        [first-flower] На { $figure }-м круге
        [went-first] Выпало { $figure } — и первый ход
        [tree-planter] { $figure ->
            [one] { $figure } дерево
            [few] { $figure } дерева
           *[many] { $figure } деревьев
        }
        [flower-grower] { $figure ->
            [one] { $figure } цветок
            [few] { $figure } цветка
           *[many] { $figure } цветков
        }
        [green-fingers] { $figure ->
            [one] { $figure } клетка в цвету
            [few] { $figure } клетки в цвету
           *[many] { $figure } клеток в цвету
        }
        [rabbit-feeder] { $figure ->
            [one] { $figure } лакомый кусок
            [few] { $figure } лакомых куска
           *[many] { $figure } лакомых кусков
        }
        [dot-collector] { $figure ->
            [one] Всего { $figure } очко
            [few] Всего { $figure } очка
           *[many] Всего { $figure } очков
        }
        [best-roll] Лучший бросок: { $figure }
        [keen-gardener] { $figure ->
            [one] { $figure } ход в саду
            [few] { $figure } хода в саду
           *[many] { $figure } ходов в саду
        }
        [favourite-number] Кубики любят { $figure }
        [good-company] { $figure ->
            [one] Рядом { $figure } друг
            [few] Рядом { $figure } друга
           *[many] Рядом { $figure } друзей
        }
        [first-roll] Первый бросок: { $figure }
        [last-roll] Последний бросок: { $figure }
        [roll-off] В жеребьёвке выпало { $figure }
       *[good-sport] В игре до самого конца
    }

## The review. $turns is an average, such as 0.34.

review-lucky = Кубики сберегли { $turns } хода
review-unlucky = Кубики отняли { $turns } хода
review-no-luck = Кубики не помогали и не мешали
review-lost = Места получше сберегли бы в среднем { $turns } хода
review-nothing-lost = На посадке не потеряно ни хода
review-costliest = Главный промах: круг { $round }, в среднем { $turns } хода
review-tiny-figure = менее 0,01
review-too-large = Разбор есть для садов не больше { $most } × { $most }, а здесь — { $side } × { $side }.
review-not-a-race = Разбор есть только для гонки.

## The tour and the garden of the day

date =
    { $month ->
        [1] { $day } января { $year }
        [2] { $day } февраля { $year }
        [3] { $day } марта { $year }
        [4] { $day } апреля { $year }
        [5] { $day } мая { $year }
        [6] { $day } июня { $year }
        [7] { $day } июля { $year }
        [8] { $day } августа { $year }
        [9] { $day } сентября { $year }
        [10] { $day } октября { $year }
        [11] { $day } ноября { $year }
       *[12] { $day } декабря { $year }
    }
date-without-year =
    { $month ->
        [1] { $day } января
        [2] { $day } февраля
        [3] { $day } марта
        [4] { $day } апреля
        [5] { $day } мая
        [6] { $day } июня
        [7] { $day } июля
        [8] { $day } августа
        [9] { $day } сентября
        [10] { $day } октября
        [11] { $day } ноября
       *[12] { $day } декабря
    }
season =
    { $season ->
        [spring] Весна
        [summer] Лето
        [autumn] Осень
       *[winter] Зима
    }
streak =
    { $days ->
        [one] { $days } день подряд
        [few] { $days } дня подряд
       *[many] { $days } дней подряд
    }
plot =
    { $ponds ->
        [one] Сад { $side } на { $side }, в нём { $ponds } клетка пруда.
        [few] Сад { $side } на { $side }, в нём { $ponds } клетки пруда.
       *[many] Сад { $side } на { $side }, в нём { $ponds } клеток пруда.
    }
challenge-rival = { $name }: те же броски
challenge-spoken = { $title }. { $advice } { $shape }
stars-one = Звезда за игру! Победи — будет вторая.
stars-two = Хочешь три? Найди лучшие места без помощи.
stars-three = Лучше не посадишь!
stars-spoken = Звёзды: { $stars } из трёх. { $caption }
tour-title = Сады Нэнси
tour-earlier = Предыдущий сезон
tour-later = Следующий сезон
tour-garden = Сад { $number }
tour-stop =
    { $state ->
        [locked] Сад { $number }, закрыт
       *[open] Сад { $number }. Звёзды: { $stars } из трёх
    }
tour-challenger = Играет { $name }. Звёзды: { $stars }. Выбрать следующего садовника
tour-locked = Пройди предыдущий сад, и этот откроется.
tour-next-plant =
    { $stars ->
        [one] Нужна { $stars } звезда
        [few] Нужно { $stars } звезды
       *[many] Нужно { $stars } звёзд
    }
tour-opened =
    { $plant ->
        [rose] Теперь в твоих садах растут розы!
        [lavender] Теперь в твоих садах растёт лаванда!
        [maple] Теперь в твоих садах растут клёны!
        [marigold] Теперь в твоих садах растут бархатцы!
        [snowdrop] Теперь в твоих садах растут подснежники!
       *[fir] Теперь в твоих садах растут ёлки!
    }
tour-lesson =
    { $garden ->
        [1] Дереву нужны четыре клетки. Сажай цветок туда, где дереву не встать.
        [2] Одинокие клетки отдай цветам, а большую полянку оставь дереву.
        [3] Сажай цветы с одного края. Цветок посередине не оставит места дереву.
        [4] Средняя клетка нужна любому дереву, так что не занимай её.
        [5] Посади дерево с краю, и рядом поместится второе.
        [6] Если на клумбе уже есть цветок, заполняй её. Другую береги для дерева.
        [7] Здесь вырастут три дерева, если каждое посадить в уголок.
        [8] Сажай цветы по краям. В середине они мешают деревьям.
        [9] Тут поместятся два дерева, только не сажай их в самую середину.
        [10] Два дерева встанут в углах наискосок. Не сажай туда цветы.
        [11] Цветы сажай сверху или снизу. Средний ряд нужен деревьям.
        [12] У пруда есть укромные уголки. Сначала посади цветы в них.
        [13] Сажай деревья вплотную к краю, а в самую середину — никогда.
        [14] Береги средний ряд для деревьев как можно дольше.
        [15] Дерево влезет только одно. Береги ему место и начни с четырёх кончиков.
        [16] Оба конца лесенки оставь для деревьев.
        [17] Найди клетки, куда не дотянется ни одно дерево, и отдай их цветам.
        [18] Узкая сторона — для цветов, а широкая — для двух деревьев.
        [19] Три дерева встанут в ряд, если не оставлять между ними щелей.
        [20] Сперва посчитай: один цветок не на месте — и целое дерево пропало.
        [21] На каждом крыле мельницы — по дереву. Цветы сажай туда, где они уже есть.
        [22] Поместятся два дерева, и обоим нужен средний ряд. Начни с углов.
        [23] По дереву в каждый рожок и ещё одно внизу. А цветы — между ними.
       *[24] Четыре дерева, по одному в каждый луч. Я тоже это знаю, так что не зевай!
    }
tour-name = { $name }: ввести другое имя
daily-title = Сад дня
daily-advice = Сегодня этот сад один на всех. Сажай с умом — и сможешь обыграть Нэнси!
daily-copied = Твой сад скопирован. Вставь его в чат.
daily-not-copied = Этот компьютер не дал скопировать твой сад.
daily-heading = Сад чудачки Нэнси, { $day }
daily-won =
    { $rounds ->
        [one] { $name } побеждает за { $rounds } круг, а { $rival } — позади!
        [few] { $name } побеждает за { $rounds } круга, а { $rival } — позади!
       *[many] { $name } побеждает за { $rounds } кругов, а { $rival } — позади!
    }
daily-lost =
    { $rounds ->
        [one] { $rival } побеждает за { $rounds } круг, а { $name } — позади.
        [few] { $rival } побеждает за { $rounds } круга, а { $name } — позади.
       *[many] { $rival } побеждает за { $rounds } кругов, а { $name } — позади.
    }
daily-of = Сад за { $day }
daily-other-counts = Это не сегодняшний сад, но звёзды за него ещё идут в счёт.
daily-other-for-fun = Это не сегодняшний сад, так что играем просто так: звёзды не сохранятся.
daily-dated-counts = { $day }. Звёзды идут в счёт.
daily-dated-for-fun = { $day }. Просто так: звёзды не в счёт.
daily-today = Сегодня

## The album

album-title = Наш альбом
album-empty = Доиграй игру, и она попадёт в альбом.
album-games = Все игры
album-save = В файл
album-open = Открыть
album-member = { $name }. Побед: { $wins }. Общих побед: { $team }. Звёзд: { $stars }. Дней подряд: { $days }. Садов: { $gardens }.
more = Ещё
album-wins = Победы
album-team-wins = Общие победы
album-stars = Звёзды
album-streak = Дни подряд
album-gardens = Сады
album-rosettes = Награды
album-awards = Награды: { $awards }.
album-others = Другие садовники: { $count }
album-edit = Переименовать или убрать: { $name }
album-today = Сад дня, звёзды из трёх. { $stars }
album-stars-of = { $name }: { $stars }
album-page = Страница { $page } из { $pages }
album-team-won = Общая победа, { $side } × { $side }
album-rabbit-won = Победил кролик, { $side } × { $side }
album-award = { $title } × { $times }
album-no-awards = Наград пока нет.
album-won = Победа в саду { $side } × { $side }: { $name }
album-won-in = { $garden }: побеждает { $name }
album-game = { $day }: { $names }. { $result }
album-merged = Тот альбом добавлен к этому. Имён в нём: { $names }. Игр в нём: { $games }.
album-refused = Этот альбом не открывается: { $cause }.
album-rename = Имя
album-rename-help = Соединить две карточки? Введи имя с другой.
album-remove = Убрать
album-remove-title = Убрать карточку?
album-remove-question = { $name } исчезнет из альбома со всеми победами и звёздами. Это можно отменить.
album-merge-title = Один человек?
album-merge-question = { $into } уже есть в альбоме. { $name } — тот же человек? Тогда все победы и звёзды будут на одной карточке.
album-merge = Соединить
album-undo-rename = Отмена: { $name } получит назад карточку и имя
album-undone = { $name } снова в альбоме, как раньше.

## The terminal: failures and gardens. $reason is a cause.

terminal-error = ошибка: { $reason }
terminal-no-output = не удаётся записать вывод: { $error }
terminal-no-input = не удаётся прочитать ввод: { $error }
terminal-no-window = в этой сборке нет окна; играй в терминале: `nancys-garden text`
terminal-input-ended = ввод закончился раньше, чем игра
terminal-cannot-write = не удаётся записать { $path }: { $error }
terminal-about-file = { $path }: { $reason }
terminal-garden-label =
    { $left ->
        [0] { $gardener }: сад готов
        [one] { $gardener }: ещё { $left } клетка
        [few] { $gardener }: ещё { $left } клетки
       *[many] { $gardener }: ещё { $left } клеток
    }
terminal-rabbits-aim = Кролик побеждает на укусе номер { $bites }.
terminal-victory =
    { $rounds ->
        [one] { $name } побеждает за { $rounds } круг!
        [few] { $name } побеждает за { $rounds } круга!
       *[many] { $name } побеждает за { $rounds } кругов!
    }

## Text play. Commands, such as help and bot easy, are typed as they stand here.

text-title = Сад чудачки Нэнси
text-rules-aim =
    Заполни свой сад раньше всех. Цветок (f) занимает одну клетку, а дерево (t) —
    квадрат 2 x 2. В свой ход брось два кубика, и сумма скажет, что тебе выпало:
text-rules-outcome =
    { $outcome ->
        [tree] дерево
        [flower] цветок
        [tree-and-flower] дерево и цветок
        [two-flowers] два цветка
        [two-trees] два дерева
       *[rabbit] кролик
    }
text-rules-detail =
    Кролик объедает одну засаженную клетку твоего сада. Всё, что помещается, нужно
    посадить, а что не помещается, то пропадает. Чтобы выбрать клетку, введи ряд
    и столбец, например 0 1. Для дерева укажи его левую верхнюю клетку.
    Во время игры введи help, чтобы узнать, о чём ещё можно попросить.
text-team-aim =
    Заполните вместе все сады, пока кролик не наелся. Цветок (f) занимает одну
    клетку, а дерево (t) — квадрат 2 x 2. В свой ход брось два кубика, и сумма
    скажет, что тебе выпало:
text-team-detail =
    Что не помещается у тебя, то ты даришь: сажаешь в следующем саду, где есть
    место. Дерево, которому нигде нет места, становится цветком. Кролик объедает
    одну засаженную клетку твоего сада, а если он полон — следующего неполного.
    Чтобы выбрать клетку, введи ряд и столбец, например 0 1. Для дерева укажи его
    левую верхнюю клетку. Во время игры введи help, чтобы узнать, о чём ещё можно
    попросить.
text-twist-ponds = В пруду (o) ничего не растёт, и заполнять его не нужно.
text-twist-same-dice = В каждом круге бросок один на всех.
text-twist-fence = { $name } играет с забором: кролику не пролезть.
text-twist-seedlings = { $name } играет с рассадой: дерево, которому нет места, становится цветком.
text-twist-head-start = { $name } получает фору:
text-help-hint = советует место и объясняет почему
text-help-gardens = показывает все сады
text-help-undo = отменяет последнюю посадку, сделанную человеком
text-help-redo = возвращает то, что отменила команда undo
text-help-correct = отменяет неверно введённый бросок своих кубиков
text-help-quit = прерывает игру и говорит, как потом продолжить
text-ask-size = Какого размера сады, от { $least } до { $most }? (Enter — { $usual })
text-ask-count = Сколько будет садовников, от { $fewest } до { $most }?
text-name-each = Назови садовников. Для компьютера введи bot easy, bot medium или bot hard.
text-ask-name = Как зовут садовника номер { $number }?
text-ask-dice = { $name }, что выпало? (оба кубика)
text-ask-last-roll = { $name } заполняет весь сад. Если последний бросок введён неверно, введи correct, а если верно, нажми Enter.
text-ask-teams-last-roll = На этом игра заканчивается. Если последний бросок введён неверно, введи correct, а если верно, нажми Enter.
text-ask-place =
    { $item ->
        [flower] { $name }, куда посадить цветок? (ряд столбец)
       *[tree] { $name }, где будет левый верхний угол дерева? (ряд столбец)
    }
text-sorry = Извини, { $reason }.
text-not-a-count = это не похоже на число садовников
text-line-too-long = эта строка слишком длинная
text-line-not-text = эта строка — не текст в UTF-8
text-not-a-pair =
    { $wanted ->
        [place] нужны два целых числа: введи ряд и столбец, например 0 1, или help
       *[dice] нужны два целых числа: введи очки на каждом кубике, например 3 4, или help
    }
text-huge-number =
    { $wanted ->
        [place] это слишком большое число: введи ряд и столбец, например 0 1
       *[dice] это слишком большое число: введи очки на каждом кубике, например 3 4
    }
text-welcome-back = С возвращением! Введи help, чтобы увидеть правила и команды.
text-who-goes-first = Кто начинает?
text-turn-heading = Круг { $round }: { $gardener }
text-bites = Укусов: { $eaten } из { $bites }.
text-would-win = Сумма { $totals } принесёт победу.
text-hint = Попробуй { $at }: { $reason }.
text-hint-bare = Попробуй { $at }.
text-undone = Посадка отменена.
text-nothing-to-undo = отменять нечего: люди ещё ничего не посадили
text-redone = Ход возвращён.
text-nothing-to-redo = возвращать нечего
text-corrected = Бросок отменён.
text-nothing-to-correct = исправить можно только уже введённый бросок своих кубиков
text-results = Итоги игры
text-seed = Номер расклада этой игры: { $seed }.

## The advise command

advise-bad-garden = неверный сад: { $reason }
advise-full = Этот сад заполнен.
advise-exact = При лучшей игре этот сад заполняется в среднем за { $turns } хода.
advise-estimate = При лучшей игре этот сад, по оценке, заполняется в среднем за { $turns } хода.
advise-winning-totals = Суммы, которые заполнят его за этот ход: { $totals }.
advise-bad-rival = неверный соперник: { $reason }
advise-too-many-rivals = соперников в игре может быть не больше { $most }
advise-chance-exact = Шанс на победу перед броском — { $percent }%, если все играют безошибочно.
advise-chance-estimate = Шанс на победу перед броском — примерно { $percent }%, если все играют безошибочно.
advise-roll =
    { $outcome ->
        [tree] Выпало { $total }: дерево.
        [flower] Выпало { $total }: цветок.
        [tree-and-flower] Выпало { $total }: дерево и цветок.
        [two-flowers] Выпало { $total }: два цветка.
        [two-trees] Выпало { $total }: два дерева.
       *[rabbit] Выпало { $total }: кролик.
    }
advise-no-choice = Выбирать не из чего.
advise-plant =
    { $item ->
        [flower] Посади цветок на клетку { $at }: { $reason }.
       *[tree] Посади дерево на клетку { $at }: { $reason }.
    }
advise-plant-bare =
    { $item ->
        [flower] Посади цветок на клетку { $at }.
       *[tree] Посади дерево на клетку { $at }.
    }

## The review command

review-heading-exact = Везение и умение в садах { $size }. Цифры точные.
review-heading-estimates = Везение и умение в садах { $size }. Цифры примерные.
review-findings =
    { $luck }.
    { $lost }.
review-costliest-garden = Главный промах, на { $round }-м круге, стоил в среднем { $turns } хода. Сад был таким:
review-played = Сыграно: { $plants }.
review-better = Лучше: { $plants }.
review-plant =
    { $item ->
        [flower] цветок на клетку { $at }
       *[tree] дерево на клетку { $at }
    }
review-plants = { $earlier }, затем { $next }

## The simulate command

simulate-bad-count = количество — целое число от 1 до { $most }
simulate-bad-seats = { $reason }: укажи --bot по разу для каждого места
simulate-progress = Сыграно { $done } из { $games }, осталось { $time }
simulate-heading =
    { $games ->
        [one] { $games } игра в садах { $size }, расклад { $seed }.
        [few] { $games } игры в садах { $size }, расклад { $seed }.
       *[many] { $games } игр в садах { $size }, расклад { $seed }.
    }
simulate-garden = Каждый сад такой: { $rows }.
simulate-team = Команда: { $gardeners }.
simulate-row-team = Команда
simulate-row-rabbit = Кролик
simulate-column-gardener = Садовник
simulate-column-wins = Победы
simulate-column-rate = Доля
simulate-column-interval = Интервал 95%
simulate-column-rounds = Круги
simulate-column-games = Игры
simulate-interval = от { $low }% до { $high }%
simulate-mean = Среднее число кругов в игре: { $rounds }.

## Why a file is refused. Each is a clause about the file. Fields in quotation marks are never translated.

record-refused = { $file }: { $cause }
record-standard-input = стандартный ввод
record-unreadable = файл не читается: { $cause }
record-too-large = файл больше { $megabytes } МБ, а таких записей игры не бывает
record-not-text = это не текст в UTF-8, а, возможно, картинка или какой-то другой файл
record-empty = файл пуст
record-other-kind = это какой-то другой файл, не от этой игры
record-cut-off = файл обрывается на строке { $line }
record-broken-json = в строке { $line }, в столбце { $column }, есть лишний знак или не хватает нужного
record-malformed = в строке { $line } ошибка: { $fault }
record-malformed-turn = в строке { $line } ошибка (ход { $turn }): { $fault }
record-later-format = файл в формате { $format }, из более новой версии игры, а эта читает формат { $known }
record-format-zero = в файле указан формат 0, а форматы считаются с 1
record-roll-off-count =
    { $rolls ->
        [one] в жеребьёвке { $rolls } бросок, а садовников — { $seats }
        [few] в жеребьёвке { $rolls } броска, а садовников — { $seats }
       *[many] в жеребьёвке { $rolls } бросков, а садовников — { $seats }
    }
record-roll-off-repeats = в жеребьёвке повторяется сумма, а такую попытку не засчитали бы
record-bad-ponds = таких прудов быть не может: { $cause }
record-bad-head-start = { $name } не может получить такую фору: { $cause }
record-illegal = ход { $turn } ({ $name }) нарушает правила: { $cause }
record-plants-too-much = посажено больше, чем выпало или чем помещается
record-unfinished = не посажено то, для чего есть место, а незаконченным может быть только последний ход
record-bite-missing = кролик приходил, но не указано, какую клетку он объел
record-field-missing = не хватает поля "{ $field }"
record-field-repeated = одно поле указано дважды
record-field-album = что-то здесь записано не так, как игра пишет в альбоме
record-field-format = "format" — одно целое число, без кавычек
record-field-size = "size" — целое число от { $least } до { $most }, без кавычек
record-field-seed = "seed" — целое число от 0 до { $most }, без кавычек
record-field-real-dice = "real_dice" — это true или false, без кавычек
record-field-same-dice = "same_dice" — это true или false, без кавычек
record-field-ponds = "ponds" — список клеток, например [[0, 3], [3, 0]]
record-field-fence = "fence" — это true или false, без кавычек
record-field-seedlings = "seedlings" и "little" — это true или false, без кавычек
record-field-bites = "bites" — это целое число от 1 до { $most }
record-field-head-start = "head_start" содержит "trees" и "flowers" — списки клеток, например [[0, 0]]
record-field-gardeners = "gardeners" — список, где у каждого есть "name"
record-field-name = "name" — текст в кавычках
record-field-bot = "bot" — это "easy", "medium" или "hard"
record-field-roll-off = "roll_off" содержит "restarts" и "dice"
record-field-restarts = "restarts" — целое число от 0, без кавычек
record-field-roll-off-dice = в жеребьёвке по два кубика на садовника, например [[4, 6], [6, 6]]
record-field-turns = "turns" — список, где у каждого хода есть "dice"
record-field-dice = "dice" — два числа от 1 до 6, например [3, 4]
record-field-planted = "planted" — список клеток, например [[0, 0], [2, 1]]
record-field-eaten = "eaten" — одна клетка, например [0, 1]
record-field-challenge = "challenge" содержит "tour" с номером сада или "daily" с датой

## The replay command

record-turns =
    { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }
record-legal =
    { $rounds ->
        [one] Игра по правилам в садах { $side } × { $side }, расклад { $seed }: { $turns } за { $rounds } круг.
        [few] Игра по правилам в садах { $side } × { $side }, расклад { $seed }: { $turns } за { $rounds } круга.
       *[many] Игра по правилам в садах { $side } × { $side }, расклад { $seed }: { $turns } за { $rounds } кругов.
    }
record-to-plant =
    { $item ->
        [flower] { $name } сейчас сажает цветок.
       *[tree] { $name } сейчас сажает дерево.
    }
record-rolls-next = Теперь бросает { $name }.

## Why a file cannot be read or written. Each is a clause that follows a colon.

storage-not-found = такого файла или папки нет
storage-not-allowed = разрешено только чтение или у тебя нет доступа
storage-read-only-disk = диск доступен только для чтения
storage-full = не осталось места
storage-is-a-folder = это папка, а не файл
storage-not-a-folder = часть пути — файл, а не папка
storage-taken = там уже появился чужой файл с таким именем
storage-too-large = файл вышел бы слишком большим и потом не открылся бы
storage-bad-name = файл нельзя так назвать
storage-not-text = это не текст в UTF-8
storage-other = система сообщает: «{ $message }»

## Saving in the terminal

storage-record-exists = файл { $file } уже есть; записывай в новый или продолжи этот, добавив --resume
storage-record-unwritable = не удаётся записать игру в { $file }: { $cause }
storage-record-needs-file = для --record нужен файл: писать в стандартный вывод нельзя
storage-resume-needs-file = для --resume нужен файл: читать стандартный ввод нельзя; сначала сохрани запись в файл
storage-bad-option = { $option } { $value }: { $cause }
storage-every-step-saved = Каждый шаг сохраняется. Если прервёшься, продолжить можно так:
storage-saved = Игра сохранена. Продолжить можно так:
storage-copy-to-resume = Чтобы продолжить, скопируй это в файл для --resume:
storage-copy-to-keep = Не удалось сохранить запись. Чтобы она не пропала, скопируй это в файл:
storage-cannot-save = внимание: не удаётся сохранить игру: { $cause }. Играем дальше.
storage-cannot-save-to = внимание: не удаётся сохранить игру в { $file }: { $cause }. Играем дальше.
storage-browser-full = хранилище этого браузера заполнено
storage-browser-blocked = хранилище этого браузера заблокировано

## The window's notices. $cause is a clause.

ui-game-title = Сад чудачки Нэнси
ui-unsaved = Не удалось сохранить игру: { $cause }. Можно играть дальше, но, когда ты выйдешь, она пропадёт.
ui-unsaved-settings = Не удалось сохранить это изменение: { $cause }. Когда ты выйдешь, оно пропадёт.
ui-unsaved-album = Не удалось сохранить альбом: { $cause }. Сохрани его в файл, иначе всё новое пропадёт, когда ты выйдешь.
ui-unsaved-room = Не удалось запомнить эту комнату: { $cause }. Если уйдёшь с этого экрана, место придётся передавать тебе заново.
ui-unreadable =
    { $what ->
        [settings] Не удалось открыть твои настройки: { $cause }.
        [album] Не удалось открыть твой альбом: { $cause }.
        [rooms] Не удалось открыть список твоих комнат: { $cause }.
       *[game] Не удалось открыть сохранённую игру: { $cause }.
    }
ui-kept-as = Файл сохранён как { $file }.
ui-left-in-place = Файл оставлен на месте.
ui-not-deleted = Не удалось удалить эту игру: { $cause }.
ui-record-refused = Этот файл не открывается: { $cause }.
ui-missing-letters = Это устройство не умеет рисовать некоторые буквы имени и показывает вместо них «?». Само имя сохранено без изменений.
ui-chooser-open = Открыть игру или альбом
ui-chooser-save =
    { $what ->
        [picture] Сохранить снимок
        [album] Сохранить альбом
       *[game] Сохранить игру
    }
ui-chooser-kind = Записи игр и альбомы
ui-saved-as =
    { $what ->
        [picture] Снимок сохранён как { $path }.
        [album] Альбом сохранён как { $path }.
       *[game] Игра сохранена как { $path }.
    }
ui-not-saved-as =
    { $what ->
        [picture] Не удалось сохранить снимок как { $path }: { $cause }.
        [album] Не удалось сохранить альбом как { $path }: { $cause }.
       *[game] Не удалось сохранить игру как { $path }: { $cause }.
    }
ui-no-chooser-to-save =
    { $what ->
        [picture] На этом компьютере нет окна выбора файла, поэтому снимок сохранён как { $path }.
        [album] На этом компьютере нет окна выбора файла, поэтому альбом сохранён как { $path }.
       *[game] На этом компьютере нет окна выбора файла, поэтому игра сохранена как { $path }.
    }
ui-no-chooser-to-open = На этом компьютере нет окна выбора файла. Чтобы открыть запись или альбом, перетащи файл в окно игры.
ui-no-picture = Не удалось сделать снимок.
ui-bad-link = Эта ссылка не работает: { $cause }.
ui-link-copied = Ссылка скопирована. У того, кто её откроет, будут те же самые броски.
ui-link-copied-other-dice = Ссылка скопирована. У того, кто её откроет, будут те же сады и садовники, но другие броски.
ui-no-window =
    { $why ->
        [display] нет экрана, на котором можно открыть окно
        [adapter] не найден видеоадаптер, чтобы нарисовать окно
        [stopped] видеоадаптер перестал рисовать окно
       *[other] не удалось открыть окно ({ $detail })
    }. Зато можно играть в терминале: `nancys-garden text`
ui-graphics-stopped = Графика перестала работать.

## The web page's loader. The page reads these and ui-game-title itself, so each is plain text on one line.

page-loading = Игра загружается
page-reload = Обновить
page-missing-file = Не удалось загрузить игру
page-missing-file-advice = Один из её файлов не скачался. Проверь связь и обнови страницу.
page-no-webgl = Этот браузер не может показать игру
page-no-webgl-advice = Ей нужен WebGL2. Включи аппаратное ускорение в настройках браузера или попробуй другой браузер.
page-context-lost = Изображение пропало
page-context-lost-advice = Браузер отключил игре графику. Обнови страницу, чтобы продолжить сохранённую игру.
page-crash = Игра остановилась
page-crash-advice = Извини, что-то пошло не так. Обнови страницу, чтобы продолжить сохранённую игру.
page-stalled = Загрузка застряла
page-stalled-advice = Уже давно ничего не скачивается. Проверь связь, а потом подожди или обнови страницу.

## The web page's own dialogs

ui-page-cancel = Отмена
ui-page-link-title = Скопируй

## What is only read out

ui-said-button = { $label }, кнопка.
ui-said-cursor-fits = Ряд { $row }, столбец { $column }. Можно сажать.
ui-said-cursor-misfit = Ряд { $row }, столбец { $column }. { $reason }.
ui-said-refused = Извини, { $cause }.
ui-said-effects = Громкость звуков: { $level } из { $most }.
ui-said-music = Громкость музыки: { $level } из { $most }.
ui-said-muted = Звук выключен.
ui-said-unmuted = Звук включён.
ui-said-size = { $side } на { $side }.
ui-said-warning = Осторожно! После этого цветка дереву не хватит места. Выбери другую клетку или нажми ещё раз, чтобы всё же посадить.
ui-said-undone = Ход отменён.
ui-said-redone = Ход возвращён.
ui-said-roll-taken-back = Бросок отменён.
ui-said-caught-up = Эту игру продолжили в другом окне.
ui-said-looking =
    В этом саду трудится { $name }. Осталось заполнить { $left ->
        [one] { $left } клетку
        [few] { $left } клетки
       *[many] { $left } клеток
    }, а для дерева { $places ->
        [0] места нет
        [one] есть { $places } место
        [few] есть { $places } места
       *[many] есть { $places } мест
    }.
ui-said-one-die = На одном кубике { $pips }.
ui-said-seat = Выбрано место: { $name }.

## Buttons and words that several screens share

ok = ОК
done = Готово
back = Назад
close = Закрыть
home = Домой
menu = Меню
help = Как играть
continue = Продолжить
undo = Отмена
redo = Вернуть
fix-roll = Правка
hint = Совет
zoom = Лупа
full-screen = Весь экран
page-back = Листать назад
page-forward = Листать вперёд
person = Человек
percent = { $percent }%
round = Круг { $round }
wins = Победа: { $name }!
roll-table-cell =
    { $outcome ->
        [tree] Дерево
        [flower] Цветок
        [tree-and-flower] Дерево + цветок
        [two-flowers] Два цветка
        [two-trees] Два дерева
       *[rabbit] Кролик ест
    }

## Home and set-up. $state says whether a choice is the chosen one.

home-together = Играть вместе
home-last-game = Итоги игры
home-game-of = { $title }: { $names }
home-turn-of = Ходит { $name } · круг { $round }
set-up-who-is-this = Кто это?
set-up-which = Во что играем?
set-up-play = Играть
set-up-race = Гонка
set-up-team = Обгони кролика
set-up-rabbit =
    { $rabbit ->
        [sleepy] Соня
        [greedy] Обжора
       *[hungry] Голодный
    }
set-up-bites = { $choice }: кролик побеждает на { $bites }-м укусе
set-up-little = Маленький садовник
set-up-little-in-race = { $choice }. Забор не пускает кролика, а дерево, которому нет места, становится цветком
set-up-little-in-team = { $choice }. Дерево, которому нет места, становится цветком
set-up-face = Выбери героя
set-up-help =
    { $help ->
        [fence] с забором
        [seedlings] с рассадой
       *[head-start] с форой
    }
set-up-add = Добавить
set-up-rename = Сменить имя: { $name }
set-up-remove = Убрать: { $name }
set-up-seat =
    { $level ->
        [easy] { $name }: { $creature }, юный бот
        [medium] { $name }: { $creature }, умелый бот
        [hard] { $name }: { $creature }, мудрый бот
       *[none] { $name }: { $creature }, человек
    }
set-up-computer =
    { $level ->
        [easy] Юный бот
        [medium] Умелый бот
       *[hard] Мудрый бот
    }
set-up-choice =
    { $state ->
        [chosen] { $choice }, выбрано
        [taken] { $choice }, поменяться с другим садовником
       *[free] { $choice }
    }
set-up-preset =
    { $preset ->
        [quick] Малый
        [family] Средний
       *[long] Большой
    }
set-up-minutes = { $minutes } мин
set-up-preset-spoken = { $preset }: { $side } на { $side }
set-up-smaller = Сад поменьше
set-up-larger = Сад побольше
set-up-real-dice-on = Свои кубики
set-up-real-dice-off = Кубики игры
set-up-ponds = Пруды
set-up-dig = Нажми — будет пруд
set-up-square =
    { $state ->
        [pond] Ряд { $row }, столбец { $column }: пруд
       *[soil] Ряд { $row }, столбец { $column }: земля
    }
set-up-no-pond = Здесь пруд не выкопать: { $cause }.
set-up-fence-on = Забор: да
set-up-fence-off = Забор: нет
set-up-seedlings-on = Рассада: да
set-up-seedlings-off = Рассада: нет
head-start-none = Фора: один шаг — примерно один ход
head-start-saves = Фора: примерно { $turns } хода
head-start-working = Фора: считаем…
head-start-less = На шаг меньше. { $now }
head-start-more = На шаг больше. { $now }

## The roll-off

roll-off-title = Кто начинает?
roll-off-everyone = Бросают все…
roll-off-rule = Совпадут две суммы — бросаем заново
roll-off-clash = У двоих { $total }! Заново
roll-off-same = { $name } и { $other }: суммы совпали
roll-off-again = И ещё раз, и ещё…
roll-off-restarts =
    { $restarts ->
        [one] Всего { $restarts } переброс
        [few] Всего { $restarts } переброса
       *[many] Всего { $restarts } перебросов
    }
roll-off-first = Начинает { $name }!
roll-off-highest =
    { $restarts ->
        [0] У кого больше, тот начинает
        [one] Лучший бросок после { $restarts } переброса
        [few] Лучший бросок после { $restarts } перебросов
       *[many] Лучший бросок после { $restarts } перебросов
    }

## The play screen

play-turn-of = Ходит { $name }
play-garden-of = Сад: { $name }
play-roll = Кидай
play-plant = Сажай
play-give = Дари
play-gift-for = { $name }, тебе подарок!
play-became-flower = Дерево стало цветком
play-where = Куда посадим?
play-not-here = Здесь не влезет
play-warning = Осторожно! Дерево не влезет
play-wide-view = Все сады рядом
lesson-goal = Заполни свой сад раньше всех
lesson-team-goal = Заполните все сады
lesson-skip = Пропустить урок Нэнси
play-enter-dice = Введи очки
play-roll-the-dice = Брось кубики
play-roll-your-own = Брось два своих кубика
play-rolled = { $name }: выпало { $total }
play-places-fit =
    { $places ->
        [one] Есть { $places } место
        [few] Есть { $places } места
       *[many] Есть { $places } мест
    }
play-tap-again = Нажми ещё раз
play-good-place = Хорошее место
play-turn-lost = Нет места: ход пропал
play-full-in =
    { $rounds ->
        [one] Готов за { $rounds } круг
        [few] Готов за { $rounds } круга
       *[many] Готов за { $rounds } кругов
    }
play-seat =
    { $left ->
        [one] Сад: { $name }, осталась { $left } клетка
        [few] Сад: { $name }, остались { $left } клетки
       *[many] Сад: { $name }, осталось { $left } клеток
    }
turn-choosing = Выбирает место
turn-planted =
    { $outcome ->
        [tree] Посажено дерево
        [tree-and-flower] Посажены дерево и цветок
        [two-flowers] Посажены два цветка
        [two-trees] Посажены два дерева
       *[flower] Посажен цветок
    }
turn-no-room =
    { $item ->
        [flower] Цветку нет места
       *[tree] Дереву нет места
    }
turn-room-for-one =
    { $item ->
        [flower] Влез только один цветок
       *[tree] Влезло только одно дерево
    }
turn-half-lost =
    { $item ->
        [flower] Цветок, но без дерева
       *[tree] Дерево, но без цветка
    }
turn-rabbit-wakes = Кролик проснулся
turn-nibbled =
    { $item ->
        [flower] Кролик сгрыз цветок
       *[tree] Кролик погрыз дерево
    }
turn-found-nothing = Кролик ничего не нашёл
turn-gave = Подарок посажен
turn-fenced-out = Забор устоял!

## The results, the replay and the review

results-replay = Повтор
results-picture = Снимок
results-winner-spoken =
    { $wins ->
        [0] { $name } побеждает!
        [one] { $name } побеждает! На счету { $wins } победа.
        [few] { $name } побеждает! На счету { $wins } победы.
       *[many] { $name } побеждает! На счету { $wins } побед.
    }
results-award-spoken =
    { $wins ->
        [0] { $name }: { $title }. { $detail }.
        [one] { $name }: { $title }. { $detail }. На счету { $wins } победа.
        [few] { $name }: { $title }. { $detail }. На счету { $wins } победы.
       *[many] { $name }: { $title }. { $detail }. На счету { $wins } побед.
    }
results-feast = Вот это пир!
results-review = Разбор
results-save = В файл
results-share = Другу
results-again = Снова
results-onwards = Далее
results-tour = Сады
results-step-down = { $name } в следующий раз получит на шаг меньше.
results-not-counted = Игра по ссылке или из файла не идёт в альбом.
results-tie = Тоже полный сад: { $names }. Но { $name } ходит в круге раньше.
results-away = Не в сети: { $names }.
results-waiting = В очереди на игру: { $names }.
even-up = Дать фору
even-up-rule = Два проигрыша подряд дают шаг форы. Победа один шаг убирает.
even-up-little-rule = У маленького садовника есть забор, а дерево без места становится цветком.
even-up-for = { $name }. { $head_start }
replay = Повтор
replay-start = Начало
replay-play = Пуск
replay-pause = Пауза
replay-back = Шаг назад
replay-next = Шаг вперёд
replay-end = Конец
review-title = Дело в удаче?
review-previous = Предыдущий садовник
review-next = Следующий садовник
review-working = Считаем… { $percent }%
review-exact = В сравнении с идеальной игрой
review-estimates = Примерно: точный счёт — до 16 клеток земли
review-no-regret = Жалеть не о чем
review-move-played = Было
review-move-better = Лучше
review-spoken = { $answer } Звёзды: { $luck } из трёх за везение и { $skill } из трёх за выбор мест.
review-spoken-move = { $review } На { $round }-м круге был ход получше. { $reason }.
review-luck = Везение
review-skill = Выбор мест
review-figures = В цифрах
review-one-move = Ход из { $round }-го круга
review-try-again = Ещё раз
review-watch = Смотреть
review-fills-sooner = Сад заполнится быстрее
review-mended = Да! { $reason }
review-not-mended = Есть место получше
review-short-answer =
    { $answer ->
        [won-by-dice] Да, { $name } побеждает: кубики выпадали удачнее, чем у соперника.
        [won-by-less-bad-luck] Да, { $name } побеждает: сопернику не везло ещё больше.
        [won-by-planting] Нет, { $name } побеждает, потому что сажает лучше соперника.
        [won-by-smaller-slips] Нет, { $name } побеждает: у соперника промахи были крупнее.
        [won-by-both] Отчасти: { $name } и бросает удачнее, и сажает лучше соперника.
        [won-by-less-trouble] Отчасти: { $name } побеждает — меньше и невезения, и промахов.
        [won-by-head-start] Нет, { $name } побеждает благодаря форе.
        [won-by-fence] Нет, { $name } побеждает благодаря забору.
        [won-by-seedlings] Нет, { $name } побеждает благодаря рассаде.
        [won-by-seedlings-and-fence] Нет, { $name } побеждает благодаря рассаде и забору.
        [won-by-bites] Да, { $name } побеждает: броски те же, но с кроликом повезло больше.
        [won-by-fit] Отчасти: { $name } побеждает — те же броски удачно подошли к саду.
        [won-by-going-first] Да, { $name } побеждает благодаря первому ходу.
        [planted-well] Да: { $name } сажает хорошо, но победителю больше везло с кубиками.
        [dice-would-help] В основном да: { $name } уступает победителю в везении.
        [had-worse-luck] В основном да: победителю не везло, но { $name } бросает ещё неудачнее.
        [places-would-help] На этот раз нет: { $name } может добиться большего, выбирая места получше.
        [lucky-but-outdone] Отчасти: { $name } бросает удачно, но у победителя больше и удачи, и умения.
        [lost-to-head-start] Нет, { $name } позади, потому что у победителя была фора.
        [lost-to-fence] Нет, { $name } позади, потому что у победителя был забор.
        [lost-to-seedlings] Нет, { $name } позади, потому что у победителя была рассада.
        [lost-to-seedlings-and-fence] Нет, { $name } позади: у победителя были рассада и забор.
        [lost-to-bites] Да: { $name } играет с теми же бросками, но кролик объел другие клетки.
        [lost-to-fit] Отчасти: { $name } играет с теми же бросками, но они подошли другому саду.
        [lost-to-going-first] Да: { $name } так же близко к цели, но победитель ходил раньше.
       *[both-would-help] Отчасти: { $name } ещё себя покажет — нужны кубики подобрее и места получше.
    }
review-dice-fitted = Броски подошли и сберегли { $turns } хода
review-dice-did-not-fit = Броски не подошли и отняли { $turns } хода
review-question-and-answer = Дело в удаче? { $answer }
chart-title = Засаженные клетки, круг за кругом
chart-start = Старт
chart-chances = Шансы на победу, ход за ходом
chart-turning-point = Решающий момент: круг { $round }
chart-working = Считаем шансы…

## Dialogs. $names is a list of gardeners, and $progress is saved-progress.

notice-title = Нэнси говорит
name-title = Имя садовника
name-limit =
    { $most ->
        [one] Не больше { $most } знака.
        [few] Не больше { $most } знаков.
       *[many] Не больше { $most } знаков.
    }
dice-title = Что выпало?
dice-pick = Выбери по кубику в каждом ряду
dice-face =
    { $die ->
        [1] Первый кубик: { $pips }
       *[other] Второй кубик: { $pips }
    }
saved-games = Начатые игры
saved-progress = Круг { $round }, { $side } × { $side }
saved-progress-in = Круг { $round }: { $garden }
saved-continue = Продолжить: { $names }. { $progress }
saved-delete-game = Удалить игру: { $names }
saved-delete-title = Удалить эту игру?
saved-delete-question = { $names }. { $progress }. Вернуть её будет нельзя.
saved-room-title = Нужно место
saved-room-question =
    { $most ->
        [one] У тебя уже { $most } начатая игра. Чтобы начать новую, придётся удалить самую старую: { $names }. { $progress }.
        [few] У тебя уже { $most } начатые игры. Чтобы начать новую, придётся удалить самую старую: { $names }. { $progress }.
       *[many] У тебя уже { $most } начатых игр. Чтобы начать новую, придётся удалить самую старую: { $names }. { $progress }.
    }
saved-keep = Оставить
saved-delete = Удалить
saved-download = Скачать
saved-damaged = Скачать повреждённую запись { $number }
saved-go-on-title = Продолжим?
saved-go-on-question = Эта игра уже начата: { $names }. { $progress }.
saved-afresh = Заново
menu-with-seed = Меню · Расклад { $seed }
menu-effects = Звуки
menu-effects-down = Звуки тише
menu-effects-up = Звуки громче
menu-music = Музыка
menu-music-down = Музыка тише
menu-music-up = Музыка громче
menu-speed = Темп
menu-speed-name =
    { $speed ->
        [fast] Живо
        [instant] Мигом
       *[normal] Обычно
    }
menu-speed-choice =
    { $speed ->
        [fast] Живой темп
        [instant] Мгновенный темп
       *[normal] Обычный темп
    }
menu-speed-chosen =
    { $speed ->
        [fast] Живой темп, выбрано
        [instant] Мгновенный темп, выбрано
       *[normal] Обычный темп, выбрано
    }
menu-mute = Тишина
menu-auto-roll = Автобросок
menu-reduced-motion = Меньше анимации
menu-switch =
    { $state ->
        [on] { $label }: да
       *[off] { $label }: нет
    }
menu-open = Открыть
menu-save = Сохранить

## Help

help-goal = Победит тот, кто раньше заполнит сад. На дорожке видно, кто впереди.
help-roll = В свой ход брось два кубика. Сумма скажет, что сажать.
help-sizes = Цветок занимает одну клетку, а дерево — четыре, два на два.
help-plant = Щёлкни по клетке, чтобы посадить. На сенсорном экране нажми дважды.
help-no-room = Что не влезло, то пропало. Береги место для деревьев!
help-rabbit = Выпадет кролик — он объест одну клетку твоего сада.
help-team-goal = Заполните все сады раньше, чем кролик свои тарелки, — и победят все.
help-team-no-room = Что не влезло, подари. Дерево, которому нигде нет места, станет цветком.
help-team-rabbit = Каждая съеденная клетка — это тарелка. Полный сад кролик не тронет.
help-got-it = Понятно
help-rules = Правила
help-keys = Клавиши
key-enter = Enter, пробел
key-presses = Бросить, посадить, нажать
key-arrows = Стрелки
key-moves = Двигать курсор или фокус
key-tab = Tab
key-next = Другая кнопка
key-escape = Esc
key-back = Меню или назад
key-undo = Отмена, возврат
key-zoom = Масштаб большого сада
key-mute = Звук: вкл. и выкл.
key-spoken = { $key }: { $effect }.

## A server's refusals. Players read most of them, and the authors of scripts the rest.

no-because = Так нельзя: { $cause }.
no-malformed = Такого сообщения нет в протоколе: { $detail }.
no-too-large =
    { $most ->
        [one] В сообщении может быть не больше { $most } байта.
        [few] В сообщении может быть не больше { $most } байт.
       *[many] В сообщении может быть не больше { $most } байт.
    }
no-hello = Соединение начинается с одного hello, которое называет комнату или открывает новую.
no-at = Этой команде нужно значение at из состояния комнаты.
no-dice = В этой комнате играют своими кубиками, поэтому в броске нужно указать dice.
no-token = Для этого нужен токен: придумай и сохрани 32 шестнадцатеричные цифры.
no-old-client = У игры и сервера разные версии. Обнови ту, что старее.
no-other-origin = Страница другого сайта не может пользоваться этим сервером. Если он за прокси, укажи ему --public-url.
no-such-room = Комнаты с такими буквами нет. Может быть, она закрылась.
no-such-album = Альбома с таким ключом нет.
no-such-route = Сервер не знает такого запроса.
no-such-seat = На этом месте никого нет. Может быть, игрок уже вышел.
no-seats-full = Все места заняты: их всего { $most }.
no-watchers-full = Больше зрителей в эту комнату не поместится.
no-log-full = В этой комнате сыграли уже всё, что можно. Открой новую.
no-server-full = Сервер переполнен. Попробуй чуть позже.
no-garden-too-large = В игре по сети сад не больше { $most } × { $most }.
no-started = Игра уже идёт. Можешь посмотреть, а сыграть в следующей.
no-team-at-once = В команде дарят подарки, поэтому она всегда играет по очереди.
no-host-only = Это может только хозяин комнаты.
no-not-your-seat = Для этого нужно своё место.
no-not-away = Так можно только с местом того, кто не в сети или заставляет всех ждать.
no-not-open = Хозяин комнаты не передавал это место.
no-not-a-bot = Уровень бывает только у бота.
no-not-your-turn = Сейчас не твой ход.
no-not-local = Этот сервер отвечает только своей сети. Тот, кто его запускает, может изменить это через --listen.
no-nothing-to-undo = Отменить можно только свой последний ход и только до следующего броска.
no-stale = Игра уже ушла вперёд.
no-too-many-messages = Слишком много сообщений сразу. Не спеши.
no-too-many-rooms = Из твоей сети открыли слишком много комнат. Подожди минутку.
no-too-many-guesses = Из твоей сети слишком часто вводили неверные буквы. Подожди минутку.
no-too-many-sockets = Из твоей сети подключено слишком много устройств.
no-unavailable = Сервер сейчас не может ничего сохранить. Попробуй ещё раз.
no-damaged = Эта комната повреждена и не открывается.
no-restarting = Сервер перезапускается.
no-replaced = Комната открыта у тебя в слишком многих окнах, поэтому это окно из неё вышло.
no-unknown-name = Сервер не знает имени в этом адресе. Тот, кто его запускает, может указать имя через --public-url.
no-upgrade = Этот адрес принимает только WebSocket. Прокси перед сервером должен передавать заголовок Upgrade.
cause-not-a-link = ссылка на сервер выглядит так: http://192.168.1.5:8080
cause-already-hosting = игроков уже принимает другая копия игры
cause-not-a-domain = домен — это публичное имя вроде garden.example.org, без порта и папки
cause-no-family-key = ссылка на альбом кончается на #album= и ключ
cause-local-link = этот адрес работает только в этой сети Wi-Fi
cause-other-rules = один из ходов нарушает правила
cause-not-a-code =
    { $letters ->
        [one] код комнаты — это { $letters } латинская буква, без гласных и цифр
        [few] код комнаты — это { $letters } латинские буквы, без гласных и цифр
       *[many] код комнаты — это { $letters } латинских букв, без гласных и цифр
    }
cause-incomplete-link = нужна вся ссылка на комнату: в конце у неё ?room= и буквы

## Starting a server

serve-listening = Сервер работает по адресу { $address }
serve-also = А ещё по адресу { $address }
serve-scan = Открой { $address } на каждом устройстве или отсканируй код:
serve-no-site = У этого сервера нет сайта, поэтому он подойдёт только для игры, установленной на компьютер. Запусти его через scripts/serve или укажи --site.
serve-how-to-stop = Ctrl-C остановит сервер. Комнаты сохранятся.
serve-no-folder = папка данных недоступна, поэтому укажи файл в --database: { $cause }
serve-other-database = для --database нужен файл или URL, который начинается с postgres://
serve-not-a-site = { $folder } — не собранный сайт: там нет index.html
serve-cannot-listen = не удаётся занять адрес { $address }: { $cause }. Выбери другой через --listen
serve-cannot-store = не удаётся хранить комнаты в { $place }: { $cause }
serve-later-schema = у { $place } версия { $found }, из более нового выпуска. Этот выпуск знает версию { $known }
serve-in-use = с { $place } уже работает другой сервер. Останови его или укажи этому другой файл через --database
serve-local-only = Сервер отвечает только устройствам локальной сети. Из неё может войти любой, поэтому выбирай сеть, которой доверяешь.
serve-everyone = Сервер отвечает всем, кому доступен этот адрес. За пределами дома поставь перед ним HTTPS.
serve-local-link = Этот адрес работает только в этой сети. Для тех, кто далеко, укажи --domain или туннель и --public-url.
serve-certifying = Сервер начнёт отвечать всем, как только получит сертификат для { $domain }. Об этом напишет журнал.
serve-no-certificate = не удаётся получить сертификат: { $cause }

## Playing online

reaction-wave = Привет!
reaction-heart = Класс!
reaction-laugh = Ха-ха!
reaction-wow = Ого!
reaction-clap = Молодец!
online-title = Игра по сети
online-about = Каждый играет на своём устройстве — хоть рядом, хоть издалека.
online-elsewhere = Комнаты — на странице сервера, и альбом там свой.
online-needs-server = Для игры по сети нужна ссылка на сервер. Спроси у того, кто его запускает.
online-open = Новая комната
online-open-seats = Кто из них ты?
online-join = Войти по коду
online-other-server = Другой сервер
online-return = Снова в { $room }
online-code-title = Код комнаты
online-code-help = Введи шесть букв или вставь ссылку.
online-server-title = Какой сервер?
online-server-help = Вставь ссылку, например http://192.168.1.5:8080
online-bad-address = Попробуй ещё: { $cause }.
online-bad-certificate = Сертификату сервера нельзя доверять. Проверь ссылку и дату на этом устройстве. А мы пока попробуем ещё.
online-connecting = Ищем комнату…
online-unreachable = Сервер не отвечает. Проверь ссылку и Wi-Fi. А мы пока попробуем ещё.
online-reconnecting = Ищем связь…
online-refused = Не удаётся показать игру в этой комнате: { $cause }.
online-join-in = Заходи!
online-copy = Ссылка
online-copied = Ссылка на комнату скопирована. Отправь её остальным.
online-not-copied = Не удалось скопировать ссылку. Вот она: { $link }
online-take-seat = Я играю
online-add-bot = Бот
online-leave = Выйти
online-leave-title = Выйти из комнаты?
online-leave-question = Ты оставишь своё место. Если идёт игра, за тебя доиграет бот.
online-game = { $way }. { $shape }
online-waiting-for-more = Ждём ещё одного садовника
online-waiting-for = Игру начнёт { $name }
online-waiting-for-host = Игру начнёт хозяин комнаты
online-change = Сменить
online-room = Комната
online-your-turn = Твой ход! Сад чудачки Нэнси
online-away = { $name } не в сети
online-away-kept = { $name } не в сети. Место сохраняется, а хозяин комнаты может позвать на замену бота.
online-away-choice = { $name } не в сети. Можно подождать, позвать на замену бота или передать место другому устройству.
online-stood-in = { $name } не в сети, и пока играет бот.
online-seat-open = { $name } теперь может играть с любого устройства в этой комнате.
online-seat-next = Ты в следующей игре
online-seat-claimed = { $name } теперь играет с другого устройства.
online-seat-removed = { $name } больше не занимает места в этой комнате.
online-stand-in = Звать бота
online-hand-over = Передать
online-claim = Это я
online-claim-seat = Я — { $name }
online-go-on = Дальше?
online-said-here = { $name } здесь.
online-said-connected = Связь снова есть.
online-said-reaction = { $name }: { $reaction }
online-watch = Смотри и ты!
online-blocked = Сервер отвечает, но соединение игры не проходит. Пусть тот, кто его запускает, проверит прокси. А мы пока попробуем ещё.
online-watching = Ты смотришь
party-at-once = Все сразу
party-in-turn = По очереди
party-you = Ты
party-done = Готово!
party-said-done = Твой ход сделан. Ещё ходят: { $names }.
online-ask-seat = В очередь
online-idle = { $name } думает
online-idle-choice = { $name } давно не отвечает. Можно подождать, позвать на замену бота или передать место другому устройству.
online-left = { $name } выходит из игры, и на этом месте доиграет бот.
online-stay = Не сейчас
online-give-up = Прервать
online-give-up-title = Прервать игру?
online-give-up-question = Она закончится для всех, без победителя, и вы вернётесь к выбору мест.
online-carry-on = Доиграть
online-carry-on-title = Доиграть здесь?
online-carry-on-question = Никто из игроков не отвечает. Можно доиграть эту игру только на этом устройстве. В комнате ничего не изменится.

## Hosting in the window, and inviting someone far away

hosting-phones = Игра с телефонов
hosting-about = Телефоны в этой сети сканируют код. Остальное сделает компьютер.
hosting-no-site = Телефонам нужна папка site рядом с программой. В исходном коде игры всё нужное создаёт команда: scripts/web build
hosting-failed = Этот компьютер не может принять игроков: { $cause }.
hosting-no-phone = Нет телефонов? Нужен этот Wi-Fi, не гостевой. Разреши игру в брандмауэре.
far-title = Далеко?
far-wifi-only = Только этот Wi-Fi
far-local-link = Эта ссылка работает только в этой сети Wi-Fi. Чтобы позвать других, нажми в комнате «Далеко?».
far-how = Ссылка на эту комнату работает только в этой сети Wi-Fi. Для тех, кто далеко, главному компьютеру нужен туннель или домен. Шаги описаны в его README.txt.
far-how-here = Ссылка на эту комнату работает только в этой сети Wi-Fi. Для тех, кто далеко, запусти туннель к { $address } и введи его публичный адрес. Шаги описаны в README.txt.
far-through = Ссылки ведут через { $address }. Они работают везде, пока открыт этот туннель.
far-enter = Публичный адрес
far-tunnel-help = Вставь адрес туннеля или оставь поле пустым.

## The family’s album on a server

family-title = На всех устройствах
family-this-computer = этот компьютер
family-offer = Сервер ({ $server }) может хранить этот альбом с именами и играми, чтобы он был одинаковым на всех ваших устройствах. Его откроет только ваша ссылка.
family-no-server = Сервер может хранить один альбом для всех ваших устройств. Если он есть, введи ссылку. Его создаёт «Игра с телефонов» на компьютере.
family-keep = Хранить там
family-enter = Ввести ссылку
family-link-help = Вставь ссылку на альбом вашей семьи.
family-asking = Ищем альбом…
family-in-step = Отсканируй код каждым устройством семьи. С ним можно смотреть и менять альбом.
family-in-step-nearby = Отсканируй код каждым устройством семьи, только в этой сети Wi-Fi. С ним можно смотреть и менять альбом.
family-key-unsaved = Новый ключ не удаётся сохранить, и альбом ждёт. Освободи место на этом устройстве.
family-unreachable = Сервер не отвечает. Альбом остаётся на этом устройстве и обновится позже.
family-missing = У семейного альбома новый ключ, или его больше нет на сервере. Альбом этого устройства цел. Чтобы обновить его, снова отсканируй код.
family-copied = Ссылка на альбом скопирована. Давай её только своим.
family-new-key = Новый ключ
family-new-key-question = Старая ссылка перестанет работать. Другим устройствам семьи нужно будет отсканировать новую.
family-delete-question = Сервер забудет семейный альбом. На каждом устройстве останется то, что есть.
family-stop = Отключить
family-stop-question = На этом устройстве останется то, что есть, но обновляться оно больше не будет.
family-join-title = Ты из этой семьи?
family-join-question = Если да, альбом этого устройства уйдёт на сервер семьи ({ $server }), и два альбома станут одним. Гость ничего не отправляет и не видит.
family-switch-question = Это устройство уже связано с семейным альбомом. «Да» отключит его и отправит всё из него в новый ({ $server }).
family-yes = Да, семья
family-no = Нет, гость
family-save-question = Браузер может очистить хранилище, а последние игры есть только здесь. Сохранить альбом в файл?
family-icon-question = У этого значка пока пустой альбом. Введи ссылку семьи или сохрани альбом в браузере и открой его здесь.

## Nancy’s voice, and gamepads

speech-title = Голос Нэнси
speech-now =
    { $talk ->
        [off] Нэнси говорит: никогда
        [little] Нэнси говорит: малышам
       *[everything] Нэнси говорит: всё
    }
speech-name =
    { $talk ->
        [off] Никогда
        [little] Маленьким садовникам и по нажатию
       *[everything] Всё, чтобы играть на слух
    }
speech-help = Нажми на Нэнси, и она скажет, что делать. В игре по сети хватит одного устройства на дом.
speech-no-voice = На этом устройстве нет своего русского голоса, и Нэнси молчит. Добавь его в настройках речи.
speech-no-service = На этом устройстве нет своих голосов, и Нэнси молчит. В Linux установи speech-dispatcher и espeak-ng.
key-nancy = Спросить Нэнси
pad-not-yours = Сейчас ходит { $name }, с другого геймпада.
pad-cannot-type = Для этого нужна клавиатура или сенсорный экран.
pad-or-type = Чтобы ввести имя, нажми клавишу или коснись экрана.

## What Nancy says aloud, to a child who cannot read: short, warm and a little daft. Any three ways will do for $take.

nancy-hello = Привет, моя редисочка! Нажимай на меня, когда захочешь.
nancy-turn =
    { $take ->
        [0] { $name }, твой ход! Бросай кубики!
        [1] Просыпайся, { $name }! Потряси кубики!
       *[2] А вот и { $name }! Бросай, моя репка!
    }
nancy-cry =
    { $take ->
        [0] Ого!
        [1] Вот так тыква!
       *[2] Ёлки-палки!
    }
nancy-rolled =
    { $outcome ->
        [tree] Большое дерево!
        [flower] Цветок!
        [tree-and-flower] Дерево и цветок!
        [two-flowers] Два цветка!
        [two-trees] Два больших дерева!
       *[rabbit] Скачет кролик!
    }
nancy-gift =
    { $take ->
        [0] { $name }, тебе подарок! Как мило!
        [1] Дома нет места, и подарок получает { $name }!
       *[2] { $name }, тебе посылка!
    }
nancy-no-room = Вот досада! Для этого нет места.
nancy-bite =
    { $take ->
        [0] Хрум-хрум! Вот нахальный кролик!
        [1] Эй! Это был не салат!
       *[2] Ням-ням. Не беда, вырастим ещё!
    }
nancy-no-bite =
    { $take ->
        [0] Ха! Кролик остался без ужина!
        [1] Не сегодня, ушастый!
       *[2] Грызть нечего! Скачи домой!
    }
nancy-won = { $name }, твой сад полон! Ура, снимаю шляпу!
nancy-team-won = Все сады полны! Получилось! Так бы и расцеловала капусту!
nancy-rabbit-won = Кролик наелся и очень хочет спать. Попробуем ещё раз?
nancy-award = { $name }, тебе награда: { $title }!
nancy-plant =
    { $item ->
        [flower] Нажми на блестящую клетку и посади цветок!
       *[tree] Найди четыре пустые клетки рядом и посади дерево!
    }
nancy-real-dice = Брось свои кубики и нажми на такие же.
nancy-wait = Сейчас играет { $name }. Давай посмотрим!
nancy-away = Кого-то не хватает: { $name }, ты где? Не в сарае ли? Позовём взрослых!
nancy-back = А вот и ты, { $name }!
nancy-looking = Мы просто подглядываем. Нажми большую кнопку, чтобы вернуться.
nancy-replay = Это вся игра ещё раз. Садись и смотри!
nancy-dialog = Выбирай, что нравится. Крестик вернёт тебя назад.
nancy-home = Привет-привет! Выбирай калитку. За первой играют вместе!
nancy-set-up = Кто играет? Выберите мордочки и сад, а потом нажмите большую красную кнопку!
nancy-tour = Шагай по моим камушкам! Нажми на сад, и посоревнуемся.
nancy-album = Здесь все твои сады и награды. Полюбуйся!
nancy-online = Открой комнату для друзей или зайди к ним. Взрослые помогут!
nancy-take-a-seat = Для тебя есть место! Нажми большую кнопку и скажи, как тебя зовут.
nancy-lobby = Ждём всех. А потом начнём!
nancy-roll-off = Кто первый? Пусть решат кубики!
nancy-results = Какие чудесные сады! Нажми большую кнопку, чтобы играть дальше.
nancy-review = Вот как шла гонка. Нажми на мордочку, чтобы узнать больше.
