### Model-translated from locales/en/garden.ftl. docs/languages.md says how to correct it.

## This language

language-name = Deutsch
language-voices = de-DE de
decimal = { $whole },{ $fraction }

## Choosing a language

language-title = Sprache
language-in-other-words =
    { $tag ->
        [zh] Chinesisch
       *[other] { $tag }
    }
language-no-font = Auf diesem Computer fehlt eine Schrift für diese Sprache. Installiere eine, etwa Noto Sans CJK für Chinesisch, und starte das Spiel neu.
language-not-fetched = Diese Sprache ließ sich nicht herunterladen. Prüfe deine Verbindung und wähle sie noch einmal.
cause-language = zur Wahl stehen die Sprachen { $tags }

## Why a value or a move is refused. A cause is a whole clause that follows a colon, or "Sorry,".

cause-name-empty = ein Name braucht mindestens ein Zeichen
cause-name-too-long = ein Name hat höchstens { $most } Zeichen, und dieser hat { $length }
cause-name-control = ein Name darf kein Steuerzeichen enthalten ({ $code })
cause-name-invisible = ein Name braucht mindestens ein sichtbares Zeichen
cause-name-taken = den Namen { $name } gibt es zweimal; alle brauchen einen eigenen
cause-seat-count = ein Spiel ist für { $fewest } bis { $most } Gärtner, nicht für { $count }; allein geht es nur gegen den Hasen
cause-size = die Gartengröße ist eine ganze Zahl von { $least } bis { $most }
cause-seed = ein Startwert ist eine ganze Zahl von 0 bis { $most }
cause-level = ein Computer spielt easy, medium oder hard
cause-face = als Figur gibt es ladybird, frog, hedgehog, duck, bee, snail, fox, mouse, mole oder owl, für einen Computer auch nancy
cause-face-taken = die Figur { $face } gibt es zweimal; alle brauchen eine eigene
cause-face-nancy = nur ein Computer kann die Figur nancy haben, und { $name } ist ein Mensch
cause-face-stray = die Figur { $face } gehört zu niemandem; gib höchstens eine an, direkt nach gardener oder bot
cause-die = ein Würfel zeigt 1 bis 6, nicht { $pips }
cause-total = zwei Würfel ergeben 2 bis 12
cause-square = Feld { $at } liegt außerhalb des Gartens
cause-map-size =
    { $rows ->
        [one] er hat { $rows } Reihe, aber die Gartengröße ist eine ganze Zahl von { $least } bis { $most }; trenne die Reihen mit /, etwa so: ---/-f-/---
       *[other] er hat { $rows } Reihen, aber die Gartengröße ist eine ganze Zahl von { $least } bis { $most }; trenne die Reihen mit /, etwa so: ---/-f-/---
    }
cause-map-ragged =
    { $found ->
        [one] Reihe { $row } hat { $found } Feld, aber ein Garten mit { $rows } Reihen braucht { $rows }
       *[other] Reihe { $row } hat { $found } Felder, aber ein Garten mit { $rows } Reihen braucht { $rows }
    }
cause-map-letter = { $letter } ist kein Feld: Nimm - für leer, f für eine Blume, t für ein Stück Baum und o für einen Teich
cause-map-planted = am Anfang hat ein Garten nur Erde und Teiche, also nimm nur - und o
cause-off-grid =
    { $item ->
        [flower] eine Blume auf { $at } stünde außerhalb des Gartens
       *[tree] ein Baum auf { $at } würde über den Rand ragen
    }
cause-taken = Feld { $at } ist belegt
cause-pond = Feld { $at } ist ein Teich
cause-fenced = der Zaun hält den Hasen fern, also frisst er nichts
cause-pond-off-grid = der Teich auf { $at } liegt außerhalb des Gartens
cause-too-little-soil = mindestens { $least } Felder müssen Erde bleiben, und so wären es nur { $soil }
cause-head-start-fills = damit wäre der Garten schon voll
cause-head-start-turns = ein Vorsprung ist eine ganze Zahl von Zügen, etwa 2
cause-head-start-too-large = dieser Vorsprung ist zu groß: In diesem Garten geht höchstens { $most }
cause-advantage-stray = Zaun, Setzlinge, little und Vorsprung gelten je für einen Sitzplatz; gib sie einmal an, direkt nach gardener oder bot
cause-little-computer = nur ein Mensch kann ein kleiner Gärtner sein; ein Computer kann Setzlinge und einen Zaun haben
cause-rabbit = der Hase ist sleepy, hungry, greedy oder eine Zahl von Happen von 1 bis { $most }
cause-size-and-garden = gib eine Größe oder einen Garten an, nicht beides
cause-day = beim Datum steht das Jahr vorn, etwa 2026-12-25
cause-daily-and-more = der Garten des Tages ist für höchstens eine Person, ohne Angabe von Computer, Größe, Garten, Startwert, echten Würfeln, Team oder Sonderregel
cause-no-match = es hat noch kein Spiel begonnen
cause-roll-first = erst wird gewürfelt, dann gepflanzt
cause-plant-first = es gibt noch etwas zu pflanzen
cause-already-won = das Spiel ist schon gewonnen
cause-no-rabbit = bei diesem Wurf kommt der Hase nicht
cause-nothing-there = auf Feld { $at } wächst nichts, was der Hase fressen könnte
cause-too-large-to-review = eine Analyse gibt es für Gärten bis { $most } × { $most }, und diese sind { $side } × { $side } groß
cause-no-team-review = eine Analyse gibt es nur für ein Wettrennen, und dies ist ein Teamspiel

## Refusals that stand alone

misfit-off-grid =
    { $item ->
        [flower] Eine Blume auf { $at } stünde außerhalb
       *[tree] Ein Baum auf { $at } ragt über den Rand
    }
misfit-taken = Feld { $at } ist belegt
misfit-pond = Feld { $at } ist ein Teich
name-empty = Ein Name braucht mindestens ein Zeichen
name-too-long = Ein Name hat höchstens { $most } Zeichen, und dieser hat { $length }
name-control = Ein Name darf kein Steuerzeichen enthalten ({ $code })
name-invisible = Ein Name braucht mindestens ein sichtbares Zeichen
name-taken = Den Namen { $name } gibt es zweimal; alle brauchen einen eigenen

## Gardeners

level =
    { $level ->
        [easy] Leicht
        [medium] Mittel
       *[hard] Stark
    }
creature =
    { $creature ->
        [ladybird] Marienkäfer
        [frog] Frosch
        [hedgehog] Igel
        [duck] Ente
        [bee] Biene
        [snail] Schnecke
        [fox] Fuchs
        [mouse] Maus
        [mole] Maulwurf
        [owl] Eule
       *[nancy] Nancy
    }
bot-title =
    { $level ->
        [easy] { $name } (Bot, leicht)
        [medium] { $name } (Bot, mittel)
       *[hard] { $name } (Bot, stark)
    }

## The dice. $dice is a sum such as 3 + 4 = 7, and $totals a list such as 2, 4 or 8.

dice-reading =
    { $outcome ->
        [tree] { $dice }: ein Baum
        [flower] { $dice }: eine Blume
        [tree-and-flower] { $dice }: ein Baum und eine Blume
        [two-flowers] { $dice }: zwei Blumen
        [two-trees] { $dice }: zwei Bäume
       *[rabbit] { $dice }: der Hase
    }
would-win = { $totals } gewinnt!
roll-table-line =
    { $outcome ->
        [tree] { $totals }: ein Baum.
        [flower] { $totals }: eine Blume.
        [tree-and-flower] { $totals }: ein Baum und eine Blume.
        [two-flowers] { $totals }: zwei Blumen.
        [two-trees] { $totals }: zwei Bäume.
       *[rabbit] { $totals }: der Hase.
    }
list-comma = { $earlier }, { $next }
list-or = { $earlier } oder { $last }

## What happens in a game, typed in a terminal or spoken by a screen reader. $at is a row and a column.

told-goes-first = { $name } fängt an.
told-fenced-out = Der Zaun hält den Hasen fern.
told-became-flower = Kein Platz für einen Baum, also wird eine Blume daraus!
told-gift =
    { $item ->
        [flower] Die Blume ist ein Geschenk für { $name }!
       *[tree] Der Baum ist ein Geschenk für { $name }!
    }
told-offered-little =
    { $item ->
        [flower] Such einen Platz für eine Blume.
       *[tree] Such einen Platz für einen Baum.
    }
told-rabbit-goes-on = Er hoppelt weiter in den Garten von { $name }.
told-bites = Das ist Happen { $taken } von { $bites }.
spoken-bites-so-far = Happen des Hasen bisher: { $taken } von { $bites }.
told-garden-safe = Der Garten von { $name } ist voll und für immer sicher!
told-team-won = Alle Gärten sind voll. Alle gewinnen!
told-rabbit-won = Was für ein Festmahl! Der Hase gewinnt.
team-won = Geschafft!
rabbit-won = Der Hase gewinnt
told-offered =
    { $item ->
        [flower] { $places ->
            [one] Eine Blume passt an { $places } Stelle.
           *[other] Eine Blume passt an { $places } Stellen.
        }
       *[tree] { $places ->
            [one] Ein Baum passt an { $places } Stelle.
           *[other] Ein Baum passt an { $places } Stellen.
        }
    }
no-room =
    { $item ->
        [flower] Für eine Blume ist kein Platz.
       *[tree] Für einen Baum ist kein Platz.
    }
typed-roll-off-roll = { $name } würfelt eine { $total }
typed-roll-off-restart = Wir fangen von vorn an, denn auch { $name } hat eine { $total } gewürfelt.
typed-roll-off-and-so-on = Und so weiter: insgesamt { $restarts }-mal von vorn, bis endlich ...
typed-rolled =
    { $outcome ->
        [tree] { $name } würfelt { $dice }: ein Baum.
        [flower] { $name } würfelt { $dice }: eine Blume.
        [tree-and-flower] { $name } würfelt { $dice }: ein Baum und eine Blume.
        [two-flowers] { $name } würfelt { $dice }: zwei Blumen.
        [two-trees] { $name } würfelt { $dice }: zwei Bäume.
       *[rabbit] { $name } würfelt { $dice }: der Hase.
    }
typed-no-room =
    { $item ->
        [flower] Eine Blume passt an 0 Stellen: Es ist kein Platz, also verfällt sie.
       *[tree] Ein Baum passt an 0 Stellen: Es ist kein Platz, also verfällt er.
    }
typed-turn-lost = { $name } geht in diesem Zug leer aus.
typed-planted =
    { $item ->
        [flower] { $name } pflanzt eine Blume auf { $at }.
       *[tree] { $name } pflanzt einen Baum auf { $at }.
    }
typed-eaten =
    { $item ->
        [flower] Der Hase frisst die Blume auf { $at }.
       *[tree] Der Hase frisst ein Stück Baum auf { $at }.
    }
typed-nothing-to-eat = Der Hase findet nichts zu fressen.
spoken-turn =
    { $left ->
        [one] { $name } ist dran, noch { $left } Feld ist frei.
       *[other] { $name } ist dran, noch { $left } Felder sind frei.
    }
spoken-rolled =
    { $outcome ->
        [tree] { $name } würfelt eine { $total }: ein Baum.
        [flower] { $name } würfelt eine { $total }: eine Blume.
        [tree-and-flower] { $name } würfelt eine { $total }: ein Baum und eine Blume.
        [two-flowers] { $name } würfelt eine { $total }: zwei Blumen.
        [two-trees] { $name } würfelt eine { $total }: zwei Bäume.
       *[rabbit] { $name } würfelt eine { $total }: der Hase.
    }
spoken-turn-lost = Der Zug verfällt.
spoken-planted =
    { $item ->
        [flower] Blume gepflanzt in Reihe { $row }, Spalte { $column }.
       *[tree] Baum gepflanzt in Reihe { $row }, Spalte { $column }.
    }
spoken-eaten =
    { $item ->
        [flower] Der Hase hat die Blume in Reihe { $row }, Spalte { $column } weggeknabbert.
       *[tree] Der Hase hat den Baum in Reihe { $row }, Spalte { $column } angeknabbert.
    }
spoken-nothing-to-eat = Der Hase hat nichts zu fressen gefunden.
spoken-won =
    { $rounds ->
        [one] { $name } gewinnt nach { $rounds } Runde!
       *[other] { $name } gewinnt nach { $rounds } Runden!
    }

## Hints

hint-reason =
    { $reason ->
        [fills-garden] Füllt den Garten
        [next-flower-fills] Dann fehlt nur noch eine Blume
        [next-tree-fills] Dann fehlt nur noch ein Baum
        [only-place] Nur hier ist Platz
        [fills-gap] Hier passt sowieso kein Baum
        [leaves-room] { $trees ->
            [one] Lässt Platz für { hint-trees } Baum
           *[other] Lässt Platz für { hint-trees } Bäume
        }
        [most-places] Lässt viel Platz für Bäume
       *[near-gap] So passt fast noch ein Baum
    }
hint-clause =
    { $reason ->
        [fills-garden] das füllt den Garten
        [next-flower-fills] dann kann die nächste Blume den Garten füllen
        [next-tree-fills] dann kann der nächste Baum den Garten füllen
        [only-place] nur dort ist Platz
        [fills-gap] das füllt eine Lücke, die für einen Baum zu klein ist
        [leaves-room] { $trees ->
            [one] so bleibt noch Platz für { hint-trees } Baum
           *[other] so bleibt noch Platz für { hint-trees } Bäume
        }
        [most-places] so bleiben die meisten Stellen für einen Baum frei
       *[near-gap] so bleibt eine Lücke, in die fast ein Baum passt
    }
hint-spoken =
    { $reason ->
        [fills-garden] Tipp: Reihe { $row }, Spalte { $column }. Das füllt den Garten.
        [next-flower-fills] Tipp: Reihe { $row }, Spalte { $column }. Dann kann die nächste Blume den Garten füllen.
        [next-tree-fills] Tipp: Reihe { $row }, Spalte { $column }. Dann kann der nächste Baum den Garten füllen.
        [only-place] Tipp: Reihe { $row }, Spalte { $column }. Nur dort ist Platz.
        [fills-gap] Tipp: Reihe { $row }, Spalte { $column }. Das füllt eine Lücke, die für einen Baum zu klein ist.
        [leaves-room] { $trees ->
            [one] Tipp: Reihe { $row }, Spalte { $column }. So bleibt noch Platz für { hint-trees } Baum.
           *[other] Tipp: Reihe { $row }, Spalte { $column }. So bleibt noch Platz für { hint-trees } Bäume.
        }
        [most-places] Tipp: Reihe { $row }, Spalte { $column }. So bleiben die meisten Stellen für einen Baum frei.
        [near-gap] Tipp: Reihe { $row }, Spalte { $column }. So bleibt eine Lücke, in die fast ein Baum passt.
       *[none] Tipp: Reihe { $row }, Spalte { $column }.
    }
hint-trees =
    { $trees ->
        [1] einen
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
        [9] neun
        [10] zehn
       *[other] { $trees }
    }

## Awards

award-title =
    { $award ->
        [so-close] So knapp!
        [gift-giver] Großes Herz
        [most-trees] Größter Wald
        [most-flowers] Blumenmeer
        [rabbits-favourite] Hasenliebling
        [never-bitten] Nie angeknabbert
        [most-doubles] Pasch-Profi
        [highest-roll] Höchster Wurf
        [most-patient] Engelsgeduld
        [first-tree] Erster Baum
        [first-flower] Erste Blume
        [went-first] Früher Vogel
        [tree-planter] Herz für Bäume
        [flower-grower] Herz für Blumen
        [green-fingers] Grüner Daumen
        [rabbit-feeder] Herz für Hasen
        [dot-collector] Punkteregen
        [best-roll] Würfel-Ass
        [keen-gardener] Fleißige Hände
        [favourite-number] Lieblingszahl
        [good-company] Nette Runde
        [first-roll] Los geht’s!
        [last-roll] Großes Finale
        [roll-off] Auf die Plätze!
       *[good-sport] Sportsgeist
    }
award-detail =
    { $award ->
        [so-close] { $figure ->
            [one] Nur { $figure } Feld fehlte
           *[other] Nur { $figure } Felder fehlten
        }
        [gift-giver] { $figure ->
            [one] { $figure } Geschenk gemacht
           *[other] { $figure } Geschenke gemacht
        }
        [most-trees] { $figure ->
            [one] { $figure } Baum
           *[other] { $figure } Bäume
        }
        [most-flowers] { $figure ->
            [one] { $figure } Blume
           *[other] { $figure } Blumen
        }
        [rabbits-favourite] { $figure ->
            [one] { $figure } Leckerbissen
           *[other] { $figure } Leckerbissen
        }
        [never-bitten] { $figure ->
            [one] { $figure } Feld blieb heil
           *[other] { $figure } Felder blieben heil
        }
        [most-doubles] { $figure ->
            [one] { $figure } Pasch gewürfelt
           *[other] { $figure }-mal Pasch
        }
        [highest-roll] Wow, eine { $figure }
        [most-patient] { $figure ->
            [one] { $figure } Zug lang gewartet
           *[other] { $figure } Züge lang gewartet
        }
        [first-tree] In Runde { $figure } gepflanzt
        [first-flower] In Runde { $figure } gepflanzt
        [went-first] Mit einer { $figure } vorneweg
        [tree-planter] { $figure ->
            [one] { $figure } Baum
           *[other] { $figure } Bäume
        }
        [flower-grower] { $figure ->
            [one] { $figure } Blume
           *[other] { $figure } Blumen
        }
        [green-fingers] { $figure ->
            [one] { $figure } Feld blüht
           *[other] { $figure } Felder blühen
        }
        [rabbit-feeder] { $figure ->
            [one] { $figure } Leckerbissen
           *[other] { $figure } Leckerbissen
        }
        [dot-collector] { $figure } Würfelaugen
        [best-roll] Bester Wurf: eine { $figure }
        [keen-gardener] { $figure ->
            [one] { $figure } Zug im Garten
           *[other] { $figure } Züge im Garten
        }
        [favourite-number] Immer wieder die { $figure }
        [good-company] { $figure ->
            [one] { $figure } Garten nebenan
           *[other] { $figure } Gärten nebenan
        }
        [first-roll] Zum Auftakt eine { $figure }
        [last-roll] Zum Schluss eine { $figure }
        [roll-off] Eine { $figure } beim Auswürfeln
       *[good-sport] Bis zum Schluss dabei
    }

## The review. $turns is an average, such as 0.34.

review-lucky = Würfelglück: { $turns } Züge weniger als üblich
review-unlucky = Würfelpech: { $turns } Züge mehr als üblich
review-no-luck = Weder Glück noch Pech beim Würfeln
review-lost = Bessere Stellen sparen im Schnitt { $turns } Züge
review-nothing-lost = Beim Pflanzen keinen Zug verloren
review-costliest = Teuerster Zug: Runde { $round }, im Schnitt { $turns } Züge
review-tiny-figure = unter 0,01
review-too-large = Eine Analyse gibt es für Gärten bis { $most } × { $most }, und diese sind { $side } × { $side } groß.
review-not-a-race = Eine Analyse gibt es nur für ein Wettrennen.

## The tour and the garden of the day

date =
    { $month ->
        [1] { $day }. Januar { $year }
        [2] { $day }. Februar { $year }
        [3] { $day }. März { $year }
        [4] { $day }. April { $year }
        [5] { $day }. Mai { $year }
        [6] { $day }. Juni { $year }
        [7] { $day }. Juli { $year }
        [8] { $day }. August { $year }
        [9] { $day }. September { $year }
        [10] { $day }. Oktober { $year }
        [11] { $day }. November { $year }
       *[12] { $day }. Dezember { $year }
    }
date-without-year =
    { $month ->
        [1] { $day }. Januar
        [2] { $day }. Februar
        [3] { $day }. März
        [4] { $day }. April
        [5] { $day }. Mai
        [6] { $day }. Juni
        [7] { $day }. Juli
        [8] { $day }. August
        [9] { $day }. September
        [10] { $day }. Oktober
        [11] { $day }. November
       *[12] { $day }. Dezember
    }
season =
    { $season ->
        [spring] Frühling
        [summer] Sommer
        [autumn] Herbst
       *[winter] Winter
    }
streak =
    { $days ->
        [one] { $days } Tag in Folge
       *[other] { $days } Tage in Folge
    }
plot =
    { $ponds ->
        [one] Der Garten ist { $side } mal { $side } Felder groß, mit { $ponds } Teichfeld.
       *[other] Der Garten ist { $side } mal { $side } Felder groß, mit { $ponds } Teichfeldern.
    }
challenge-rival = Gleiche Würfe wie { $name }
challenge-spoken = { $title }. { $advice } { $shape }
stars-one = Ein Stern fürs Durchhalten! Ein Sieg bringt zwei.
stars-two = Für drei: Finde die besten Stellen ohne Hilfe.
stars-three = Perfekt gepflanzt!
stars-spoken = Sterne: { $stars } von drei. { $caption }
tour-title = Nancys Reise
tour-earlier = Vorige Jahreszeit
tour-later = Nächste Jahreszeit
tour-garden = Garten { $number }
tour-stop =
    { $state ->
        [locked] Garten { $number }, verschlossen
       *[open] Garten { $number }. Sterne: { $stars } von drei
    }
tour-challenger = { $name } spielt. Sterne: { $stars }. Zur nächsten Person wechseln
tour-locked = Spiel erst den Garten davor zu Ende, dann geht dieser auf.
tour-next-plant =
    { $stars ->
        [one] Ab { $stars } Stern
       *[other] Ab { $stars } Sternen
    }
tour-opened =
    { $plant ->
        [rose] Jetzt wachsen bei dir auch Rosen!
        [lavender] Jetzt wächst bei dir auch Lavendel!
        [maple] Jetzt wächst bei dir auch Ahorn!
        [marigold] Jetzt wachsen bei dir auch Ringelblumen!
        [snowdrop] Jetzt wachsen bei dir Schneeglöckchen!
       *[fir] Jetzt wachsen bei dir auch Tannen!
    }
tour-lesson =
    { $garden ->
        [1] Ein Baum braucht vier Felder. Setz die Blume dahin, wo kein Baum hinpasst.
        [2] Füll die einzelnen Felder mit Blumen. Das große Beet ist für einen Baum.
        [3] Blumen gehören an ein Ende. Steht eine in der Mitte, passt kein Baum mehr.
        [4] Jeder Baum braucht das Feld in der Mitte, also lass es frei.
        [5] Pflanz einen Baum an ein Ende, dann passt ein zweiter daneben.
        [6] Hat ein Beet eine Blume, mach es voll. Lass das andere für einen Baum frei.
        [7] Hier können drei Bäume wachsen, wenn jeder in einer Ecke steht.
        [8] Setz die Blumen an den Rand. In der Mitte sind sie den Bäumen im Weg.
        [9] Hier passen zwei Bäume, aber nicht, wenn einer genau in der Mitte steht.
        [10] Zwei Bäume passen schräg gegenüber in die Ecken. Setz dort keine Blumen!
        [11] Blumen kommen nach oben oder unten. Bäume brauchen die Reihe dazwischen.
        [12] Am Teich gibt es kleine Winkel. Füll sie zuerst mit Blumen.
        [13] Schieb jeden Baum an den Rand und nie ganz in die Mitte.
        [14] Lass die mittlere Reihe für Bäume frei, solange du kannst.
        [15] Hier passt nur ein Baum. Füll erst die vier Spitzen und lass ihm Platz.
        [16] Lass beide Enden der Treppe für Bäume frei.
        [17] Such die Felder, die kein Baum erreicht, und pflanz dort die Blumen.
        [18] Die schmale Seite ist für Blumen, die breite für zwei Bäume.
        [19] Drei Bäume passen nebeneinander, wenn keiner eine schmale Lücke lässt.
        [20] Erst zählen, dann pflanzen: Eine Blume am falschen Fleck kostet einen Baum.
        [21] In jeden Flügel passt ein Baum. Hat einer schon eine Blume, mach ihn voll.
        [22] Zwei Bäume passen, beide brauchen die mittlere Reihe. Fang in den Ecken an.
        [23] In jeden Arm passt ein Baum, und unten noch einer. Blumen dazwischen!
       *[24] Vier Bäume passen, in jeden Arm einer. Das weiß ich auch, also pass auf!
    }
tour-name = Statt { $name } einen anderen Namen eingeben
daily-title = Garten des Tages
daily-advice = Heute haben alle diesen Garten. Pflanz klug, dann kannst du Nancy schlagen!
daily-copied = Dein Garten ist kopiert. Füge ihn in einen Chat ein.
daily-not-copied = Dein Garten ließ sich auf diesem Computer nicht kopieren.
daily-heading = Nancys verrückter Garten, { $day }
daily-won =
    { $rounds ->
        [one] { $name } schlägt { $rival } in { $rounds } Runde!
       *[other] { $name } schlägt { $rival } in { $rounds } Runden!
    }
daily-lost =
    { $rounds ->
        [one] { $rival } schlägt { $name } in { $rounds } Runde.
       *[other] { $rival } schlägt { $name } in { $rounds } Runden.
    }
daily-of = Garten vom { $day }
daily-other-counts = Das ist nicht der Garten von heute, aber seine Sterne zählen noch.
daily-other-for-fun = Das ist nicht der Garten von heute. Du spielst nur zum Spaß, ohne Sterne.
daily-dated-counts = { $day }. Die Sterne zählen.
daily-dated-for-fun = { $day }. Nur zum Spaß, ohne Sterne.
daily-today = Heute

## The album

album-title = Unser Album
album-empty = Jedes fertige Spiel kommt hier ins Album.
album-games = Alte Spiele
album-save = Sichern
album-open = Laden
album-member = { $name }. Siege: { $wins }. Teamsiege: { $team }. Sterne: { $stars }. Tage in Folge: { $days }. Gärten: { $gardens }.
more = Mehr
album-wins = Siege
album-team-wins = Teamsiege
album-stars = Sterne
album-streak = Tage in Folge
album-gardens = Gärten
album-rosettes = Orden
album-awards = Orden: { $awards }.
album-others = Weitere Personen: { $count }
album-edit = { $name } umbenennen oder löschen
album-today = Garten des Tages, bis zu drei Sterne. { $stars }
album-stars-of = { $name }: { $stars }
album-page = Seite { $page } von { $pages }
album-team-won = Teamsieg auf { $side } × { $side }
album-rabbit-won = Der Hase siegt auf { $side } × { $side }
album-award = { $title } × { $times }
album-no-awards = Noch keine Orden.
album-won = { $name } siegt auf { $side } × { $side }
album-won-in = { $name } siegt: { $garden }
album-game = { $day }: { $names }. { $result }
album-merged = Das Album wurde zu diesem hinzugefügt. Namen darin: { $names }. Spiele darin: { $games }.
album-refused = Dieses Album lässt sich nicht öffnen: { $cause }.
album-rename = Name
album-rename-help = Zwei Karten vereinen? Gib den anderen Namen ein.
album-remove = Löschen
album-remove-title = Diese Karte löschen?
album-remove-question = { $name } verschwindet mit allen Siegen und Sternen aus dem Album. Du kannst das rückgängig machen.
album-merge-title = Eine Person?
album-merge-question = { $into } ist schon im Album. Ist { $name } dieselbe Person? Dann kommen alle Siege und Sterne auf eine Karte.
album-merge = Vereinen
album-undo-rename = Rückgängig: { $name } bekommt Karte und Namen zurück
album-undone = { $name } ist wieder im Album wie vorher.

## The terminal: failures and gardens. $reason is a cause.

terminal-error = Fehler: { $reason }
terminal-no-output = die Ausgabe lässt sich nicht schreiben: { $error }
terminal-no-input = die Eingabe lässt sich nicht lesen: { $error }
terminal-no-window = diese Version hat kein Fenster; spiel im Terminal mit `nancys-garden text`
terminal-input-ended = die Eingabe war vor dem Spiel zu Ende
terminal-cannot-write = { $path } lässt sich nicht schreiben: { $error }
terminal-about-file = { $path }: { $reason }
terminal-garden-label =
    { $left ->
        [0] { $gardener }: voll
        [one] { $gardener }: noch { $left } Feld
       *[other] { $gardener }: noch { $left } Felder
    }
terminal-rabbits-aim = Der Hase gewinnt mit dem { $bites }. Happen.
terminal-victory =
    { $rounds ->
        [one] { $name } gewinnt nach { $rounds } Runde!
       *[other] { $name } gewinnt nach { $rounds } Runden!
    }

## Text play. Commands, such as help and bot easy, are typed as they stand here.

text-title = Nancys verrückter Garten
text-rules-aim =
    Wer den eigenen Garten zuerst füllt, gewinnt. Eine Blume (f) braucht ein Feld,
    ein Baum (t) braucht 2 x 2 Felder. Wenn du dran bist, sagt dir die Summe von
    zwei Würfeln, was du bekommst:
text-rules-outcome =
    { $outcome ->
        [tree] ein Baum
        [flower] eine Blume
        [tree-and-flower] ein Baum und eine Blume
        [two-flowers] zwei Blumen
        [two-trees] zwei Bäume
       *[rabbit] der Hase
    }
text-rules-detail =
    Der Hase frisst ein bepflanztes Feld in deinem Garten leer. Was passt, muss
    gepflanzt werden, und was nirgends passt, verfällt. Nenne für ein Feld erst
    die Reihe und dann die Spalte, etwa 0 1, und für einen Baum sein Feld oben
    links. Tippe im Spiel help, um zu sehen, was sonst noch geht.
text-team-aim =
    Füllt gemeinsam alle Gärten, bevor der Hase satt ist. Eine Blume (f) braucht
    ein Feld, ein Baum (t) braucht 2 x 2 Felder. Wenn du dran bist, sagt dir die
    Summe von zwei Würfeln, was du bekommst:
text-team-detail =
    Was bei dir keinen Platz hat, pflanzt du als Geschenk in den nächsten Garten
    mit Platz. Ein Baum, der in keinen passt, wird zur Blume. Der Hase frisst ein
    bepflanztes Feld in deinem Garten leer; ist der voll, dann im nächsten, der es
    nicht ist. Nenne für ein Feld erst die Reihe und dann die Spalte, etwa 0 1,
    und für einen Baum sein Feld oben links. Tippe im Spiel help, um zu sehen, was
    sonst noch geht.
text-twist-ponds = Auf einem Teich (o) wächst nichts, und er muss nicht gefüllt werden.
text-twist-same-dice = In jeder Runde bekommen alle denselben Wurf.
text-twist-fence = { $name } hat einen Zaun, der den Hasen fernhält.
text-twist-seedlings = { $name } hat Setzlinge: Ein Baum, der nirgends passt, wird zur Blume.
text-twist-head-start = { $name } hat einen Vorsprung:
text-help-hint = schlägt eine Stelle vor und sagt, warum
text-help-gardens = zeigt alle Gärten
text-help-undo = nimmt zurück, was ein Mensch zuletzt gepflanzt hat
text-help-redo = spielt noch einmal, was undo zurückgenommen hat
text-help-correct = nimmt einen vertippten Wurf mit echten Würfeln zurück
text-help-quit = hört auf und sagt, wie es später weitergeht
text-ask-size = Wie groß sind die Gärten, { $least } bis { $most }? (Enter für { $usual })
text-ask-count = Wie viele spielen mit, { $fewest } bis { $most }?
text-name-each = Gib allen einen Namen. Für einen Computer tippe bot easy, bot medium oder bot hard.
text-ask-name = Wie heißt Nummer { $number }?
text-ask-dice = { $name }, was hast du gewürfelt? (beide Würfel)
text-ask-last-roll = { $name } hat den Garten voll. War der letzte Wurf falsch eingegeben, tippe correct; sonst drücke Enter.
text-ask-teams-last-roll = Damit endet das Spiel. War der letzte Wurf falsch eingegeben, tippe correct; sonst drücke Enter.
text-ask-place =
    { $item ->
        [flower] { $name }, wohin kommt die Blume? (Reihe Spalte)
       *[tree] { $name }, wohin kommt die linke obere Ecke des Baums? (Reihe Spalte)
    }
text-sorry = Hoppla, { $reason }.
text-not-a-count = das ist keine Anzahl von Gärtnern
text-line-too-long = diese Zeile ist viel zu lang
text-line-not-text = diese Zeile ist kein UTF-8-Text
text-not-a-pair =
    { $wanted ->
        [place] das sind keine zwei ganzen Zahlen: Tippe Reihe und Spalte, etwa 0 1, oder help
       *[dice] das sind keine zwei ganzen Zahlen: Tippe, was jeder Würfel zeigt, etwa 3 4, oder help
    }
text-huge-number =
    { $wanted ->
        [place] diese Zahl ist viel zu groß: Tippe Reihe und Spalte, etwa 0 1
       *[dice] diese Zahl ist viel zu groß: Tippe, was jeder Würfel zeigt, etwa 3 4
    }
text-welcome-back = Schön, dass du wieder da bist! Tippe help für die Regeln und Befehle.
text-who-goes-first = Wer fängt an?
text-turn-heading = Runde { $round }: { $gardener }
text-bites = Happen: { $eaten } von { $bites }.
text-would-win = Eine { $totals } würde gewinnen.
text-hint = Probier { $at }: { $reason }.
text-hint-bare = Probier { $at }.
text-undone = Dieser Zug ist zurückgenommen.
text-nothing-to-undo = kein Mensch hat etwas gepflanzt, das sich zurücknehmen lässt
text-redone = Das ist noch einmal gespielt.
text-nothing-to-redo = es gibt nichts zu wiederholen
text-corrected = Dieser Wurf ist zurückgenommen.
text-nothing-to-correct = korrigieren lassen sich nur echte Würfel, und erst nach der Eingabe
text-results = Endstand
text-seed = Der Startwert dieses Spiels war { $seed }.

## The advise command

advise-bad-garden = ungültiger Garten: { $reason }
advise-full = Dieser Garten ist voll.
advise-exact = Bei bestem Spiel braucht dieser Garten im Schnitt noch { $turns } Züge.
advise-estimate = Bei bestem Spiel braucht dieser Garten im Schnitt noch geschätzt { $turns } Züge.
advise-winning-totals = Summen, die ihn in diesem Zug füllen: { $totals }.
advise-bad-rival = ungültiger Gegner: { $reason }
advise-too-many-rivals = ein Spiel hat höchstens { $most } Gegner
advise-chance-exact = Vor dem Wurf liegt die Gewinnchance bei { $percent } %, wenn alle ihr Bestes geben.
advise-chance-estimate = Vor dem Wurf liegt die Gewinnchance bei geschätzt { $percent } %, wenn alle ihr Bestes geben.
advise-roll =
    { $outcome ->
        [tree] Eine { $total } bringt einen Baum.
        [flower] Eine { $total } bringt eine Blume.
        [tree-and-flower] Eine { $total } bringt einen Baum und eine Blume.
        [two-flowers] Eine { $total } bringt zwei Blumen.
        [two-trees] Eine { $total } bringt zwei Bäume.
       *[rabbit] Bei einer { $total } kommt der Hase.
    }
advise-no-choice = Es gibt nichts zu wählen.
advise-plant =
    { $item ->
        [flower] Pflanz eine Blume auf { $at }: { $reason }.
       *[tree] Pflanz einen Baum auf { $at }: { $reason }.
    }
advise-plant-bare =
    { $item ->
        [flower] Pflanz eine Blume auf { $at }.
       *[tree] Pflanz einen Baum auf { $at }.
    }

## The review command

review-heading-exact = Glück und Können in Gärten der Größe { $size }. Die Zahlen sind exakt.
review-heading-estimates = Glück und Können in Gärten der Größe { $size }. Die Zahlen sind geschätzt.
review-findings =
    { $luck }.
    { $lost }.
review-costliest-garden = Der teuerste Zug, in Runde { $round }, kostete im Schnitt { $turns } Züge. So sah der Garten aus:
review-played = Gespielt: { $plants }.
review-better = Besser: { $plants }.
review-plant =
    { $item ->
        [flower] eine Blume auf { $at }
       *[tree] ein Baum auf { $at }
    }
review-plants = { $earlier }, dann { $next }

## The simulate command

simulate-bad-count = eine Anzahl ist eine ganze Zahl von 1 bis { $most }
simulate-bad-seats = { $reason }: Gib --bot für jeden Sitzplatz einmal an
simulate-progress = Spiele: { $done } von { $games }, noch { $time }
simulate-heading =
    { $games ->
        [one] { $games } Spiel in Gärten der Größe { $size }, Startwert { $seed }.
       *[other] { $games } Spiele in Gärten der Größe { $size }, Startwert { $seed }.
    }
simulate-garden = Jeder Garten sieht so aus: { $rows }.
simulate-team = Das Team: { $gardeners }.
simulate-row-team = Das Team
simulate-row-rabbit = Der Hase
simulate-column-gardener = Gärtner
simulate-column-wins = Siege
simulate-column-rate = Quote
simulate-column-interval = 95-%-Intervall
simulate-column-rounds = Runden
simulate-column-games = Spiele
simulate-interval = { $low } % bis { $high } %
simulate-mean = Ein Spiel dauert im Schnitt { $rounds } Runden.

## Why a file is refused. Each is a clause about the file. Fields in quotation marks are never translated.

record-refused = { $file }: { $cause }
record-standard-input = Standardeingabe
record-unreadable = die Datei lässt sich nicht lesen: { $cause }
record-too-large = die Datei ist größer als { $megabytes } MB, und so groß ist kein Spielstand
record-not-text = die Datei ist kein UTF-8-Text, sondern vielleicht ein Bild oder etwas anderes
record-empty = die Datei ist leer
record-other-kind = die Datei gehört nicht zu diesem Spiel
record-cut-off = die Datei bricht in Zeile { $line } ab
record-broken-json = in Zeile { $line }, Spalte { $column } ist ein Zeichen zu viel oder zu wenig
record-malformed = in Zeile { $line } steckt ein Fehler: { $fault }
record-malformed-turn = in Zeile { $line } steckt ein Fehler, bei Zug { $turn }: { $fault }
record-later-format = die Datei hat Format { $format } und stammt aus einer neueren Version des Spiels; diese liest Format { $known }
record-format-zero = die Datei nennt Format 0, aber Formate beginnen bei 1
record-roll-off-count =
    { $rolls ->
        [one] beim Auswürfeln gibt es { $rolls } Wurf für { $seats } Gärtner
       *[other] beim Auswürfeln gibt es { $rolls } Würfe für { $seats } Gärtner
    }
record-roll-off-repeats = beim Auswürfeln kommt eine Summe doppelt vor, also kann dieser Versuch nicht gezählt haben
record-bad-ponds = die Teiche sind so nicht möglich: { $cause }
record-bad-head-start = der Vorsprung von { $name } ist so nicht möglich: { $cause }
record-illegal = Zug { $turn } ({ $name }) verstößt gegen die Regeln: { $cause }
record-plants-too-much = es wird mehr gepflanzt, als der Wurf bringt oder als Platz hat
record-unfinished = etwas, das Platz hat, wird nicht gepflanzt, und nur der letzte Zug darf unfertig sein
record-bite-missing = der Hase war da, aber es fehlt das Feld, das er leer gefressen hat
record-field-missing = "{ $field }" fehlt
record-field-repeated = ein Eintrag kommt doppelt vor
record-field-album = etwas steht dort anders, als das Spiel es in ein Album schreibt
record-field-format = "format" ist eine einzelne ganze Zahl, ohne Anführungszeichen
record-field-size = "size" ist eine ganze Zahl von { $least } bis { $most }, ohne Anführungszeichen
record-field-seed = "seed" ist eine ganze Zahl von 0 bis { $most }, ohne Anführungszeichen
record-field-real-dice = "real_dice" ist true oder false, ohne Anführungszeichen
record-field-same-dice = "same_dice" ist true oder false, ohne Anführungszeichen
record-field-ponds = "ponds" ist eine Liste von Feldern, etwa [[0, 3], [3, 0]]
record-field-fence = "fence" ist true oder false, ohne Anführungszeichen
record-field-seedlings = "seedlings" und "little" sind true oder false, ohne Anführungszeichen
record-field-bites = "bites" ist eine ganze Zahl von 1 bis { $most }
record-field-head-start = "head_start" enthält "trees" und "flowers", jeweils eine Liste von Feldern wie [[0, 0]]
record-field-gardeners = "gardeners" ist eine Liste, in der jeder Eintrag "name" enthält
record-field-name = "name" ist Text in Anführungszeichen
record-field-bot = "bot" ist "easy", "medium" oder "hard"
record-field-roll-off = "roll_off" enthält "restarts" und "dice"
record-field-restarts = "restarts" ist eine ganze Zahl ab 0, ohne Anführungszeichen
record-field-roll-off-dice = beim Auswürfeln haben alle je zwei Würfel, etwa [[4, 6], [6, 6]]
record-field-turns = "turns" ist eine Liste, in der jeder Eintrag "dice" enthält
record-field-dice = "dice" besteht aus zwei Zahlen von 1 bis 6, etwa [3, 4]
record-field-planted = "planted" ist eine Liste von Feldern, etwa [[0, 0], [2, 1]]
record-field-eaten = "eaten" ist ein einzelnes Feld, etwa [0, 1]
record-field-challenge = "challenge" enthält "tour" mit der Nummer eines Gartens oder "daily" mit einem Datum

## The replay command

record-turns =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
record-legal =
    { $rounds ->
        [one] Ein gültiges Spiel in Gärten der Größe { $side } × { $side }, Startwert { $seed }: { $turns } in { $rounds } Runde.
       *[other] Ein gültiges Spiel in Gärten der Größe { $side } × { $side }, Startwert { $seed }: { $turns } in { $rounds } Runden.
    }
record-to-plant =
    { $item ->
        [flower] { $name } muss noch eine Blume pflanzen.
       *[tree] { $name } muss noch einen Baum pflanzen.
    }
record-rolls-next = Als Nächstes würfelt { $name }.

## Why a file cannot be read or written. Each is a clause that follows a colon.

storage-not-found = diese Datei oder diesen Ordner gibt es nicht
storage-not-allowed = die Datei ist schreibgeschützt, oder du darfst sie nicht benutzen
storage-read-only-disk = das Laufwerk ist schreibgeschützt
storage-full = es ist kein Speicherplatz mehr frei
storage-is-a-folder = das ist ein Ordner, keine Datei
storage-not-a-folder = ein Teil des Pfads ist eine Datei, kein Ordner
storage-taken = dort liegt inzwischen eine andere Datei mit diesem Namen
storage-too-large = die Datei wäre zu groß, um sie wieder zu öffnen
storage-bad-name = so kann keine Datei heißen
storage-not-text = die Datei ist kein UTF-8-Text
storage-other = das System meldet „{ $message }“

## Saving in the terminal

storage-record-exists = { $file } gibt es schon; speichere in eine neue Datei oder spiel mit --resume in dieser weiter
storage-record-unwritable = das Spiel lässt sich nicht in { $file } speichern: { $cause }
storage-record-needs-file = --record braucht eine Datei und kann nicht in die Standardausgabe schreiben
storage-resume-needs-file = --resume braucht eine Datei und kann die Standardeingabe nicht lesen; speichere den Spielstand erst in einer Datei
storage-bad-option = { $option } { $value }: { $cause }
storage-every-step-saved = Jeder Schritt wird gespeichert. Wenn du aufhörst, geht es später so weiter:
storage-saved = Das Spiel ist gespeichert. So geht es weiter:
storage-copy-to-resume = Zum Weiterspielen kopiere dies in eine Datei für --resume:
storage-copy-to-keep = Der Spielstand ließ sich nicht speichern. Um ihn zu behalten, kopiere dies in eine Datei:
storage-cannot-save = Warnung: Das Spiel lässt sich nicht speichern: { $cause }. Es geht trotzdem weiter.
storage-cannot-save-to = Warnung: Das Spiel lässt sich nicht in { $file } speichern: { $cause }. Es geht trotzdem weiter.
storage-browser-full = der Speicher dieses Browsers ist voll
storage-browser-blocked = der Speicher dieses Browsers ist gesperrt

## The window's notices. $cause is a clause.

ui-game-title = Nancys verrückter Garten
ui-unsaved = Das Spiel ließ sich nicht speichern: { $cause }. Du kannst weiterspielen, aber wenn du es verlässt, ist es weg.
ui-unsaved-settings = Diese Änderung ließ sich nicht speichern: { $cause }. Wenn du das Spiel verlässt, ist sie weg.
ui-unsaved-album = Das Album ließ sich nicht speichern: { $cause }. Sichere es in einer Datei, sonst ist alles Neue weg, wenn du das Spiel verlässt.
ui-unsaved-room = Dieser Raum ließ sich nicht speichern: { $cause }. Wenn du hier weggehst, muss dein Sitzplatz erst wieder freigegeben werden.
ui-unreadable =
    { $what ->
        [settings] Deine Einstellungen ließen sich nicht öffnen: { $cause }.
        [album] Dein Album ließ sich nicht öffnen: { $cause }.
        [rooms] Deine Liste der Online-Räume ließ sich nicht öffnen: { $cause }.
       *[game] Dein Spielstand ließ sich nicht öffnen: { $cause }.
    }
ui-kept-as = Die Datei wird als { $file } aufbewahrt.
ui-left-in-place = Die Datei bleibt, wo sie ist.
ui-not-deleted = Dieses Spiel ließ sich nicht löschen: { $cause }.
ui-record-refused = Das Öffnen hat nicht geklappt: { $cause }.
ui-missing-letters = Dieses Gerät kann manche Buchstaben eines Namens nicht anzeigen, darum steht dort „?“. Der Name bleibt so gespeichert, wie er getippt wurde.
ui-chooser-open = Spiel oder Album öffnen
ui-chooser-save =
    { $what ->
        [picture] Dieses Bild speichern
        [album] Dieses Album speichern
       *[game] Dieses Spiel speichern
    }
ui-chooser-kind = Spielstände und Alben
ui-saved-as =
    { $what ->
        [picture] Das Bild ist als { $path } gespeichert.
        [album] Das Album ist als { $path } gespeichert.
       *[game] Das Spiel ist als { $path } gespeichert.
    }
ui-not-saved-as =
    { $what ->
        [picture] Das Bild ließ sich nicht als { $path } speichern: { $cause }.
        [album] Das Album ließ sich nicht als { $path } speichern: { $cause }.
       *[game] Das Spiel ließ sich nicht als { $path } speichern: { $cause }.
    }
ui-no-chooser-to-save =
    { $what ->
        [picture] Dieser Computer hat kein Fenster zur Dateiauswahl, darum ist das Bild als { $path } gespeichert.
        [album] Dieser Computer hat kein Fenster zur Dateiauswahl, darum ist das Album als { $path } gespeichert.
       *[game] Dieser Computer hat kein Fenster zur Dateiauswahl, darum ist das Spiel als { $path } gespeichert.
    }
ui-no-chooser-to-open = Dieser Computer hat kein Fenster zur Dateiauswahl. Zieh einen Spielstand oder ein Album zum Öffnen auf das Spiel.
ui-no-picture = Das Bild ließ sich nicht aufnehmen.
ui-bad-link = Dieser Link funktioniert nicht: { $cause }.
ui-link-copied = Der Link ist kopiert. Wer ihn öffnet, bekommt genau dieselben Würfe.
ui-link-copied-other-dice = Der Link ist kopiert. Wer ihn öffnet, bekommt dieselben Gärten und Gärtner, aber andere Würfe.
ui-no-window =
    { $why ->
        [display] es gibt keinen Bildschirm, auf dem sich ein Fenster öffnen lässt
        [adapter] es wurde keine Grafikkarte gefunden, die das Fenster zeichnen kann
        [stopped] die Grafikkarte zeichnet das Fenster nicht mehr
       *[other] das Fenster ließ sich nicht öffnen ({ $detail })
    }. Du kannst trotzdem im Terminal spielen: `nancys-garden text`
ui-graphics-stopped = Die Grafik ist ausgefallen.

## The web page's loader. The page reads these and ui-game-title itself, so each is plain text on one line.

page-loading = Das Spiel lädt
page-reload = Neu laden
page-missing-file = Das Spiel ließ sich nicht laden
page-missing-file-advice = Eine Datei ist nicht angekommen. Prüfe deine Verbindung und lade die Seite neu.
page-no-webgl = Dieser Browser kann das Spiel nicht zeigen
page-no-webgl-advice = Es braucht WebGL2. Schalte in den Einstellungen des Browsers die Grafikbeschleunigung ein oder probier einen anderen Browser.
page-context-lost = Das Bild ist weg
page-context-lost-advice = Der Browser hat dem Spiel die Grafik weggenommen. Lade die Seite neu, dann geht es mit deinem Spielstand weiter.
page-crash = Das Spiel ist stehen geblieben
page-crash-advice = Hoppla, da ist etwas schiefgegangen. Lade die Seite neu, dann geht es mit deinem Spielstand weiter.
page-stalled = Der Download stockt
page-stalled-advice = Seit einer Weile kommt nichts mehr an. Prüfe deine Verbindung. Dann warte oder lade die Seite neu.

## The web page's own dialogs

ui-page-cancel = Abbrechen
ui-page-link-title = Kopiere das

## What is only read out

ui-said-button = { $label }, Schaltfläche.
ui-said-cursor-fits = Reihe { $row }, Spalte { $column }. Das passt.
ui-said-cursor-misfit = Reihe { $row }, Spalte { $column }. { $reason }.
ui-said-refused = Hoppla, { $cause }.
ui-said-effects = Effekte auf { $level } von { $most }.
ui-said-music = Musik auf { $level } von { $most }.
ui-said-muted = Ton aus.
ui-said-unmuted = Ton an.
ui-said-size = { $side } mal { $side }.
ui-said-warning = Vorsicht! Nach dieser Blume passt kein Baum mehr. Wähle eine andere Stelle oder pflanze noch einmal, wenn du dabei bleibst.
ui-said-undone = Zurückgenommen.
ui-said-redone = Wiederholt.
ui-said-roll-taken-back = Der Wurf ist zurückgenommen.
ui-said-caught-up = Dieses Spiel ist in einem anderen Fenster weitergegangen.
ui-said-looking =
    Du siehst den Garten von { $name }. { $left ->
        [one] { $left } Feld ist
       *[other] { $left } Felder sind
    } noch frei, und ein Baum { $places ->
        [0] hat keinen Platz
        [one] passt an { $places } Stelle
       *[other] passt an { $places } Stellen
    }.
ui-said-one-die = Ein Würfel zeigt eine { $pips }.
ui-said-seat = Der Sitzplatz von { $name } ist gewählt.

## Buttons and words that several screens share

ok = OK
done = Fertig
back = Zurück
close = Schließen
home = Start
menu = Menü
help = So geht’s
continue = Weiter
undo = Rückgängig
redo = Erneut
fix-roll = Ändern
hint = Tipp
zoom = Zoom
full-screen = Vollbild
page-back = Vorige Seite
page-forward = Nächste Seite
person = Mensch
percent = { $percent } %
round = Runde { $round }
wins = { $name } gewinnt!
roll-table-cell =
    { $outcome ->
        [tree] Baum
        [flower] Blume
        [tree-and-flower] Baum + Blume
        [two-flowers] Zwei Blumen
        [two-trees] Zwei Bäume
       *[rabbit] Hase frisst
    }

## Home and set-up. $state says whether a choice is the chosen one.

home-together = Zusammen spielen
home-last-game = Zuletzt
home-game-of = { $title }: { $names }
home-turn-of = { $name } ist dran · Runde { $round }
set-up-who-is-this = Wer ist das?
set-up-which = Welches Spiel?
set-up-play = Los!
set-up-race = Wettrennen
set-up-team = Gegen den Hasen
set-up-rabbit =
    { $rabbit ->
        [sleepy] Müde
        [greedy] Gierig
       *[hungry] Hungrig
    }
set-up-bites = { $choice }: Der Hase gewinnt mit dem { $bites }. Happen
set-up-little = Kleiner Gärtner
set-up-little-in-race = { $choice }. Ein Zaun hält den Hasen fern, und ein Baum ohne Platz wird zur Blume
set-up-little-in-team = { $choice }. Ein Baum ohne Platz wird zur Blume
set-up-face = Wähle ein Gesicht
set-up-help =
    { $help ->
        [fence] mit Zaun
        [seedlings] mit Setzlingen
       *[head-start] mit Vorsprung
    }
set-up-add = Noch jemand
set-up-rename = { $name } umbenennen
set-up-remove = { $name } entfernen
set-up-seat =
    { $level ->
        [easy] { $name }: { $creature }, Computer, leicht
        [medium] { $name }: { $creature }, Computer, mittel
        [hard] { $name }: { $creature }, Computer, stark
       *[none] { $name }: { $creature }, Mensch
    }
set-up-computer =
    { $level ->
        [easy] Computer, leicht
        [medium] Computer, mittel
       *[hard] Computer, stark
    }
set-up-choice =
    { $state ->
        [chosen] { $choice }, gewählt
        [taken] { $choice }, mit jemandem tauschen
       *[free] { $choice }
    }
set-up-preset =
    { $preset ->
        [quick] Kurz
        [family] Familie
       *[long] Lang
    }
set-up-minutes = { $minutes } Min.
set-up-preset-spoken = { $preset }: { $side } mal { $side }
set-up-smaller = Kleinerer Garten
set-up-larger = Größerer Garten
set-up-real-dice-on = Würfel: echt
set-up-real-dice-off = Würfel: App
set-up-ponds = Teiche
set-up-dig = Tippen gräbt Teiche
set-up-square =
    { $state ->
        [pond] Reihe { $row }, Spalte { $column }: Teich
       *[soil] Reihe { $row }, Spalte { $column }: Erde
    }
set-up-no-pond = Da kann kein Teich hin: { $cause }.
set-up-fence-on = Zaun: an
set-up-fence-off = Zaun: aus
set-up-seedlings-on = Setzlinge: an
set-up-seedlings-off = Setzlinge: aus
head-start-none = Vorsprung: je Stufe etwa ein Zug
head-start-saves = Vorsprung: spart etwa { $turns } Züge
head-start-working = Vorsprung: wird berechnet …
head-start-less = Eine Stufe weniger. { $now }
head-start-more = Eine Stufe mehr. { $now }

## The roll-off

roll-off-title = Wer fängt an?
roll-off-everyone = Alle würfeln …
roll-off-rule = Bei zwei gleichen Summen geht’s von vorn los
roll-off-clash = Zweimal { $total }! Von vorn
roll-off-same = { $name } hat dasselbe wie { $other }
roll-off-again = Und wieder und wieder …
roll-off-restarts = { $restarts }-mal von vorn
roll-off-first = { $name } fängt an!
roll-off-highest =
    { $restarts ->
        [0] Der höchste Wurf beginnt
        [one] Der höchste Wurf, nach { $restarts } Neustart
       *[other] Der höchste Wurf, nach { $restarts } Neustarts
    }

## The play screen

play-turn-of = { $name } ist dran
play-garden-of = Garten von { $name }
play-roll = Würfeln
play-plant = Pflanzen
play-give = Schenken
play-gift-for = Ein Geschenk für { $name }!
play-became-flower = Der Baum wird zur Blume
play-where = Wo soll es hin?
play-not-here = Hier passt es nicht
play-warning = Achtung! Dann passt kein Baum
play-wide-view = Alle Gärten nebeneinander
lesson-goal = Füll deinen Garten vor allen anderen
lesson-team-goal = Füllt alle Gärten
lesson-skip = Erklärung überspringen
play-enter-dice = Eintragen
play-roll-the-dice = Würfle!
play-roll-your-own = Wirf deine zwei Würfel
play-rolled = { $name } würfelt { $total }
play-places-fit =
    { $places ->
        [one] { $places } Stelle passt
       *[other] { $places } Stellen passen
    }
play-tap-again = Zum Pflanzen erneut tippen
play-good-place = Gute Stelle
play-turn-lost = Kein Platz: Zug futsch
play-full-in =
    { $rounds ->
        [one] Voll nach { $rounds } Runde
       *[other] Voll nach { $rounds } Runden
    }
play-seat =
    { $left ->
        [one] Garten von { $name }, noch { $left } Feld
       *[other] Garten von { $name }, noch { $left } Felder
    }
turn-choosing = Sucht eine Stelle
turn-planted =
    { $outcome ->
        [tree] Baum gepflanzt
        [tree-and-flower] Baum und Blume gepflanzt
        [two-flowers] Zwei Blumen gepflanzt
        [two-trees] Zwei Bäume gepflanzt
       *[flower] Blume gepflanzt
    }
turn-no-room =
    { $item ->
        [flower] Keine Blume hat Platz
       *[tree] Kein Baum hat Platz
    }
turn-room-for-one =
    { $item ->
        [flower] Nur eine Blume hat Platz
       *[tree] Nur ein Baum hat Platz
    }
turn-half-lost =
    { $item ->
        [flower] Eine Blume, aber kein Baum
       *[tree] Ein Baum, aber keine Blume
    }
turn-rabbit-wakes = Der Hase wacht auf
turn-nibbled =
    { $item ->
        [flower] Hase futtert eine Blume
       *[tree] Hase knabbert am Baum
    }
turn-found-nothing = Der Hase findet nichts
turn-gave = Geschenk gepflanzt
turn-fenced-out = Der Zaun hält!

## The results, the replay and the review

results-replay = Rückschau
results-picture = Bild
results-winner-spoken =
    { $wins ->
        [0] { $name } gewinnt!
        [one] { $name } gewinnt! Bisher { $wins } Sieg.
       *[other] { $name } gewinnt! Bisher { $wins } Siege.
    }
results-award-spoken =
    { $wins ->
        [0] { $name }: { $title }. { $detail }.
        [one] { $name }: { $title }. { $detail }. Bisher { $wins } Sieg.
       *[other] { $name }: { $title }. { $detail }. Bisher { $wins } Siege.
    }
results-feast = Was für ein Fest!
results-review = Analyse
results-save = Sichern
results-share = Teilen
results-again = Nochmal
results-onwards = Weiter
results-tour = Reise
results-step-down = { $name } hat nächstes Mal eine Stufe weniger.
results-not-counted = Aus Link oder Datei, darum nicht im Album.
results-tie = Auch voll: { $names }. Aber { $name } ist in der Runde früher dran.
results-away = Gerade weg: { $names }.
results-waiting = Auf der Wartebank: { $names }.
even-up = Ausgleichen
even-up-rule = Wer zweimal in Folge verliert, bekommt eine Stufe Vorsprung. Ein Sieg kostet eine.
even-up-little-rule = Kleine Gärtner haben einen Zaun, und ein Baum ohne Platz wird zur Blume.
even-up-for = { $name }. { $head_start }
replay = Rückschau
replay-start = Anfang
replay-play = Los
replay-pause = Pause
replay-back = Schritt zurück
replay-next = Schritt vor
replay-end = Ende
review-title = War es Glück?
review-previous = Voriger Garten
review-next = Nächster Garten
review-working = Wird berechnet … { $percent } %
review-exact = Gemessen am perfekten Spiel
review-estimates = Geschätzt: exakt nur bis 16 Felder Erde
review-no-regret = Nichts zu bereuen
review-move-played = Gespielt
review-move-better = Besser
review-spoken = { $answer } Sterne: { $luck } von drei für Würfelglück und { $skill } von drei für gute Stellen.
review-spoken-move = { $review } In Runde { $round } gab es einen besseren Zug. { $reason }.
review-luck = Würfelglück
review-skill = Gute Stellen
review-figures = Die Zahlen
review-one-move = Ein Zug aus Runde { $round }
review-try-again = Nochmal
review-watch = Ansehen
review-fills-sooner = Füllt den Garten schneller
review-mended = Ja! { $reason }
review-not-mended = Es gibt eine bessere Stelle
review-short-answer =
    { $answer ->
        [won-by-dice] Ja, { $name } gewinnt dank mehr Glück beim Würfeln.
        [won-by-less-bad-luck] Ja, { $name } gewinnt dank weniger Pech beim Würfeln.
        [won-by-planting] Nein, { $name } gewinnt dank besser gewählter Stellen.
        [won-by-smaller-slips] Nein, { $name } gewinnt dank kleinerer Patzer.
        [won-by-both] Zum Teil: { $name } hat besser gewürfelt und besser gepflanzt.
        [won-by-less-trouble] Zum Teil: { $name } hatte weniger Pech und kleinere Patzer.
        [won-by-head-start] Nein, { $name } gewinnt dank des Vorsprungs.
        [won-by-fence] Nein, { $name } gewinnt dank des Zauns.
        [won-by-seedlings] Nein, { $name } gewinnt dank der Setzlinge.
        [won-by-seedlings-and-fence] Nein, { $name } gewinnt dank Setzlingen und Zaun.
        [won-by-bites] Ja, gleiche Würfe, aber bei { $name } fraß der Hase an günstigeren Stellen.
        [won-by-fit] Zum Teil: Bei { $name } passten dieselben Würfe zufällig besser.
        [won-by-going-first] Ja, { $name } durfte anfangen und gewinnt deshalb.
        [planted-well] Ja: { $name } hat gut gepflanzt, aber zum Sieg fehlte das Glück.
        [dice-would-help] Vor allem: { $name } hatte weniger Glück beim Würfeln.
        [had-worse-luck] Vor allem: { $name } hatte noch mehr Pech beim Würfeln.
        [places-would-help] Diesmal nicht: Mit besseren Stellen käme { $name } weiter.
        [lucky-but-outdone] Zum Teil: { $name } hatte Glück, doch mehr Glück und Können siegten.
        [lost-to-head-start] Nein, { $name } wurde mit einem Vorsprung geschlagen.
        [lost-to-fence] Nein, { $name } wurde mit einem Zaun geschlagen.
        [lost-to-seedlings] Nein, { $name } wurde mit Setzlingen geschlagen.
        [lost-to-seedlings-and-fence] Nein, { $name } wurde mit Setzlingen und Zaun geschlagen.
        [lost-to-bites] Ja: { $name } hatte dieselben Würfe, aber der Hase fraß woanders.
        [lost-to-fit] Zum Teil: { $name } hatte dieselben Würfe, aber sie passten woanders.
        [lost-to-going-first] Ja: { $name } war genauso nah dran, kam aber später an die Reihe.
       *[both-would-help] Zum Teil: { $name } hätte mehr Glück und bessere Stellen gebraucht.
    }
review-dice-fitted = Passende Würfe: { $turns } Züge weniger als üblich
review-dice-did-not-fit = Unpassende Würfe: { $turns } Züge mehr als üblich
review-question-and-answer = War es Glück? { $answer }
chart-title = Bepflanzte Felder, Runde für Runde
chart-start = Start
chart-chances = Die Gewinnchancen, Zug für Zug
chart-turning-point = Wendepunkt: Runde { $round }
chart-working = Chancen werden berechnet …

## Dialogs. $names is a list of gardeners, and $progress is saved-progress.

notice-title = Nancy sagt
name-title = Wie heißt du?
name-limit = Bis zu { $most } Zeichen.
dice-title = Was zeigen die Würfel?
dice-pick = Wähle pro Reihe einen Würfel
dice-face =
    { $die ->
        [1] Erster Würfel: { $pips }
       *[other] Zweiter Würfel: { $pips }
    }
saved-games = Spielstände
saved-progress = Runde { $round }, { $side } × { $side }
saved-progress-in = Runde { $round }: { $garden }
saved-continue = Fortsetzen: { $names }. { $progress }
saved-delete-game = Spiel von { $names } löschen
saved-delete-title = Dieses Spiel löschen?
saved-delete-question = { $names }. { $progress }. Es ist dann für immer weg.
saved-room-title = Platz machen?
saved-room-question = Es gibt schon { $most } angefangene Spiele. Für ein neues muss das älteste weg: { $names }. { $progress }.
saved-keep = Behalten
saved-delete = Löschen
saved-download = Download
saved-damaged = Kaputten Spielstand { $number } herunterladen
saved-go-on-title = Weiterspielen?
saved-go-on-question = Dieses Spiel von { $names } ist schon angefangen. { $progress }.
saved-afresh = Von vorn
menu-with-seed = Menü · Startwert { $seed }
menu-effects = Effekte
menu-effects-down = Effekte leiser
menu-effects-up = Effekte lauter
menu-music = Musik
menu-music-down = Musik leiser
menu-music-up = Musik lauter
menu-speed = Tempo
menu-speed-name =
    { $speed ->
        [fast] Flott
        [instant] Sofort
       *[normal] Normal
    }
menu-speed-choice =
    { $speed ->
        [fast] Tempo: flott
        [instant] Tempo: sofort
       *[normal] Tempo: normal
    }
menu-speed-chosen =
    { $speed ->
        [fast] Tempo: flott, gewählt
        [instant] Tempo: sofort, gewählt
       *[normal] Tempo: normal, gewählt
    }
menu-mute = Stumm
menu-auto-roll = Von allein würfeln
menu-reduced-motion = Weniger Bewegung
menu-switch =
    { $state ->
        [on] { $label }: an
       *[off] { $label }: aus
    }
menu-open = Datei öffnen
menu-save = Datei sichern

## Help

help-goal = Wer den Garten zuerst füllt, gewinnt. Die Bahn zeigt, wer vorn liegt.
help-roll = Bist du dran, wirf zwei Würfel. Die Summe sagt, was du pflanzt.
help-sizes = Eine Blume braucht ein Feld. Ein Baum braucht vier: zwei mal zwei.
help-plant = Klick zum Pflanzen auf eine Stelle. Am Touchscreen tippst du zweimal.
help-no-room = Was nicht passt, verfällt. Also lass Platz für Bäume!
help-rabbit = Würfelst du den Hasen, frisst er dir ein Feld leer.
help-team-goal = Füllt alle Gärten, bevor der Hase seine Teller füllt. Dann gewinnen alle.
help-team-no-room = Was nicht passt, verschenkst du. Passt ein Baum nirgends, wird er zur Blume.
help-team-rabbit = Jedes gefressene Feld füllt einen Teller. Ein voller Garten ist sicher.
help-got-it = Klar!
help-rules = Die Regeln
help-keys = Tasten
key-enter = Enter/Leertaste
key-presses = Würfeln, pflanzen, wählen
key-arrows = Pfeile
key-moves = Cursor oder Fokus bewegen
key-tab = Tab
key-next = Knopf weiter
key-escape = Esc
key-back = Menü oder zurück
key-undo = Zurück, vor
key-zoom = Großen Garten zoomen
key-mute = Ton an oder aus
key-spoken = { $key }: { $effect }.

## A server's refusals. Players read most of them, and the authors of scripts the rest.

no-because = Das geht nicht: { $cause }.
no-malformed = Diese Nachricht gehört nicht zum Protokoll: { $detail }.
no-too-large = Eine Nachricht darf höchstens { $most } Byte lang sein.
no-hello = Ein Socket beginnt mit genau einem hello, das einen Raum nennt oder öffnet.
no-at = Dieser Befehl braucht den Wert at aus dem Zustand des Raums.
no-dice = In diesem Raum wird mit echten Würfeln gespielt, darum braucht ein Wurf seine Augenzahlen.
no-token = Dafür brauchst du ein Token: 32 Hex-Ziffern, die du dir ausdenkst und aufbewahrst.
no-old-client = Dieses Spiel und der Server haben verschiedene Versionen. Aktualisiere die ältere.
no-other-origin = Eine fremde Website kann diesen Server nicht benutzen. Gib dem Server hinter einem Proxy seine --public-url.
no-such-room = Es gibt keinen Raum mit diesen Buchstaben. Vielleicht ist er schon zu.
no-such-album = Es gibt kein Album mit diesem Schlüssel.
no-such-route = Diese Anfrage kennt der Server nicht.
no-such-seat = Auf diesem Sitzplatz ist niemand. Vielleicht ist die Person gegangen.
no-seats-full = Alle { $most } Sitzplätze sind besetzt.
no-watchers-full = In diesem Raum können nicht noch mehr Leute zuschauen.
no-log-full = In diesem Raum wurde so viel gespielt, wie nur geht. Öffne einen neuen.
no-server-full = Der Server ist voll. Versuch es später noch einmal.
no-garden-too-large = Online ist ein Garten höchstens { $most } × { $most } groß.
no-started = Das Spiel läuft schon. Du kannst zuschauen und beim nächsten mitmachen.
no-team-at-once = Im Team gibt es Geschenke, darum spielt es immer reihum.
no-host-only = Das darf nur die Spielleitung.
no-not-your-seat = Dafür brauchst du einen eigenen Sitzplatz.
no-not-away = Das geht nur, wenn die Person gerade weg ist oder alle warten lässt.
no-not-open = Die Spielleitung hat diesen Sitzplatz nicht freigegeben.
no-not-a-bot = Nur ein Computer hat eine Spielstärke.
no-not-your-turn = Du bist nicht dran.
no-not-local = Dieser Server antwortet nur im eigenen Netzwerk. Wer ihn betreibt, kann das mit --listen ändern.
no-nothing-to-undo = Du kannst nur deinen eigenen letzten Zug zurücknehmen, und nur bis zum nächsten Wurf.
no-stale = Das Spiel ist inzwischen weitergegangen.
no-too-many-messages = Das sind zu viele Nachrichten auf einmal. Mach langsamer.
no-too-many-rooms = Aus deinem Netzwerk wurden zu viele Räume geöffnet. Warte eine Minute.
no-too-many-guesses = Aus deinem Netzwerk wurden zu oft falsche Buchstaben probiert. Warte eine Minute.
no-too-many-sockets = Aus deinem Netzwerk sind zu viele Geräte verbunden.
no-unavailable = Der Server kann gerade nichts speichern. Versuch es noch einmal.
no-damaged = Dieser Raum ist kaputt und lässt sich nicht öffnen.
no-restarting = Der Server startet neu.
no-replaced = Du hast den Raum in zu vielen Fenstern offen, darum hat dieses ihn verlassen.
no-unknown-name = Dieser Server kennt den Namen in der Adresse nicht. Wer ihn betreibt, kann den Namen mit --public-url angeben.
no-upgrade = Diese Adresse nimmt nur einen WebSocket an. Ein Proxy vor dem Server muss den Upgrade-Header weiterreichen.
cause-not-a-link = der Link zu einem Server sieht so aus: http://192.168.1.5:8080
cause-already-hosting = eine andere Kopie des Spiels ist schon Gastgeber
cause-not-a-domain = eine Domain ist ein öffentlicher Name wie garden.example.org, ohne Port und Ordner
cause-no-family-key = der Link zum Album endet mit #album= und dem Schlüssel
cause-local-link = diese Adresse gilt nur in diesem WLAN
cause-other-rules = einer der Züge verstößt gegen die Regeln
cause-not-a-code = ein Raumcode hat { $letters } Buchstaben, ohne Vokale und Ziffern
cause-incomplete-link = dafür brauchst du den ganzen Link zum Raum, mit ?room= und den Buchstaben am Ende

## Starting a server

serve-listening = Erreichbar unter { $address }
serve-also = Auch unter { $address }
serve-scan = Öffne { $address } auf jedem Gerät oder scanne das hier:
serve-no-site = Dieser Server hat keine Website, darum kann ihn nur das Desktop-Spiel benutzen. Starte ihn mit scripts/serve oder gib --site an.
serve-how-to-stop = Strg+C beendet den Server. Seine Räume bleiben erhalten.
serve-no-folder = der Datenordner lässt sich nicht benutzen, gib also mit --database eine Datei an: { $cause }
serve-other-database = --database braucht eine Datei oder eine URL, die mit postgres:// beginnt
serve-not-a-site = { $folder } ist nicht die fertig gebaute Website: index.html fehlt
serve-cannot-listen = die Adresse { $address } lässt sich nicht benutzen: { $cause }. Wähle mit --listen eine andere
serve-cannot-store = die Räume lassen sich nicht in { $place } speichern: { $cause }
serve-later-schema = { $place } hat Version { $found } und stammt aus einer neueren Ausgabe. Diese kennt Version { $known }
serve-in-use = ein anderer Server benutzt { $place }. Beende ihn oder gib diesem mit --database eine andere Datei
serve-local-only = Nur Geräte im lokalen Netzwerk bekommen Antwort. Dort können alle mitmachen, also nimm ein Netzwerk, dem du vertraust.
serve-everyone = Alle, die diese Adresse erreichen, bekommen Antwort. Schalte außerhalb deines Zuhauses HTTPS davor.
serve-local-link = Diese Adresse gilt nur in diesem Netz. Für Leute weit weg nimm --domain oder einen Tunnel und --public-url.
serve-certifying = Alle bekommen Antwort, sobald es ein Zertifikat für { $domain } gibt. Das Protokoll sagt, wann.
serve-no-certificate = kein Zertifikat möglich: { $cause }

## Playing online

reaction-wave = Hallo!
reaction-heart = Toll!
reaction-laugh = Haha!
reaction-wow = Wow!
reaction-clap = Bravo!
online-title = Online-Spiel
online-about = Alle spielen am eigenen Gerät, im selben Zimmer oder weit weg.
online-elsewhere = Räume sind auf der Seite des Servers. Sie hat ihr eigenes Album.
online-needs-server = Online brauchst du den Link zu eurem Server. Frag in deiner Familie danach.
online-open = Raum öffnen
online-open-seats = Wer bist du?
online-join = Beitreten
online-other-server = Anderer Server
online-return = Zurück zu { $room }
online-code-title = Welcher Raum?
online-code-help = Gib die sechs Buchstaben oder den Link ein.
online-server-title = Welcher Server?
online-server-help = Füge den Link ein, etwa http://192.168.1.5:8080
online-bad-address = Noch einmal: { $cause }.
online-bad-certificate = Dem Zertifikat des Servers ist nicht zu trauen. Prüfe den Link und das Datum auf diesem Gerät. Wir versuchen es weiter.
online-connecting = Raum wird gesucht …
online-unreachable = Der Server antwortet nicht. Prüfe den Link und das WLAN. Wir versuchen es weiter.
online-reconnecting = Verbinde neu …
online-refused = Dieses Spiel lässt sich nicht zeigen: { $cause }.
online-join-in = Mach mit!
online-copy = Kopieren
online-copied = Der Link zum Raum ist kopiert. Schick ihn den anderen.
online-not-copied = Der Link ließ sich nicht kopieren. Er lautet { $link }
online-take-seat = Mitspielen
online-add-bot = Computer
online-leave = Gehen
online-leave-title = Raum verlassen?
online-leave-question = Du gibst deinen Sitzplatz ab. Läuft ein Spiel, spielt ein Computer für dich zu Ende.
online-game = { $way }. { $shape }
online-waiting-for-more = Es fehlt noch jemand
online-waiting-for = { $name } startet das Spiel
online-waiting-for-host = Gleich geht das Spiel los
online-change = Ändern
online-room = Unser Raum
online-your-turn = Du bist dran! Nancys verrückter Garten
online-away = { $name } ist weg
online-away-kept = { $name } ist weg, behält aber den Sitzplatz. Die Spielleitung kann einen Computer einsetzen.
online-away-choice = { $name } ist weg. Du kannst warten, einen Computer einsetzen oder den Sitzplatz für ein anderes Gerät freigeben.
online-stood-in = { $name } ist gerade weg, und ein Computer springt ein.
online-seat-open = { $name } kann jetzt an jedem Gerät in diesem Raum weiterspielen.
online-seat-next = Nächstes Mal spielst du mit
online-seat-claimed = { $name } spielt jetzt an einem anderen Gerät.
online-seat-removed = { $name } hat in diesem Raum keinen Sitzplatz mehr.
online-stand-in = Ersatz
online-hand-over = Freigeben
online-claim = Das bin ich
online-claim-seat = Ich bin { $name }
online-go-on = Weiter?
online-said-here = { $name } ist da.
online-said-connected = Wieder verbunden.
online-said-reaction = { $name }: { $reaction }
online-watch = Schau zu!
online-blocked = Der Server antwortet, aber die Verbindung des Spiels kommt nicht durch. Wer ihn betreibt, sollte den Proxy prüfen. Wir versuchen es weiter.
online-watching = Du schaust zu
party-at-once = Alle zugleich
party-in-turn = Der Reihe nach
party-you = Du
party-done = Fertig!
party-said-done = Dein Zug ist fertig. Warten auf { $names }.
online-ask-seat = Ich auch
online-idle = Warten auf { $name }
online-idle-choice = { $name } antwortet seit einer Weile nicht. Du kannst warten, einen Computer einsetzen oder den Sitzplatz für ein anderes Gerät freigeben.
online-left = { $name } ist gegangen, und ein Computer spielt dafür zu Ende.
online-stay = Jetzt nicht
online-give-up = Aufgeben
online-give-up-title = Spiel aufgeben?
online-give-up-question = Es endet für alle, niemand gewinnt, und ihr kommt zurück zu den Sitzplätzen.
online-carry-on = Weiter
online-carry-on-title = Hier weiterspielen?
online-carry-on-question = Von den Sitzplätzen antwortet niemand. Du kannst dieses Spiel ab hier nur auf diesem Gerät weiterspielen. Der Raum bleibt, wie er ist.

## Hosting in the window, and inviting someone far away

hosting-phones = Mit Handys spielen
hosting-about = Handys in diesem WLAN scannen einen Code. Den Rest macht der Computer.
hosting-no-site = Handys brauchen den Ordner site neben dem Programm. Im Quelltext des Spiels baut dieser Befehl, was sie brauchen: scripts/web build
hosting-failed = Dieser Computer kann nicht Gastgeber sein: { $cause }.
hosting-no-phone = Kein Handy? Nimm dieses WLAN, kein Gastnetz, und lass das Spiel durch die Firewall.
far-title = Weit weg?
far-wifi-only = Nur dieses WLAN
far-local-link = Dieser Link gilt nur in diesem WLAN. Für andere drücke in einem Raum „Weit weg?“.
far-how = Der Link zu diesem Raum gilt nur in diesem WLAN. Für Leute weit weg braucht der Gastgeber-Computer einen Tunnel oder eine Domain. Die Schritte stehen dort in README.txt.
far-how-here = Der Link zu diesem Raum gilt nur in diesem WLAN. Für Leute weit weg starte einen Tunnel zu { $address } und gib seine öffentliche Adresse ein. Die Schritte stehen in README.txt.
far-through = Links führen über { $address }. Sie gelten überall, solange dieser Tunnel läuft.
far-enter = Öffentliche Adresse
far-tunnel-help = Füge die Adresse des Tunnels ein, oder lass das Feld leer.

## The family’s album on a server

family-title = Auf allen Geräten
family-this-computer = dieser Computer
family-offer = Ein Server ({ $server }) kann dieses Album mit Namen und Spielen aufbewahren, damit es auf all euren Geräten gleich bleibt. Nur euer Link öffnet es.
family-no-server = Ein Server kann ein Album für all eure Geräte aufbewahren. Habt ihr eins, gib den Link ein. „Mit Handys spielen“ am Computer legt eins an.
family-keep = Dort sichern
family-enter = Link eingeben
family-link-help = Füge den Link zu eurem Album ein.
family-asking = Das Album wird gesucht …
family-in-step = Scanne das mit jedem Gerät der Familie. Wer es hat, kann das Album sehen und ändern.
family-in-step-nearby = Scanne das mit jedem Gerät der Familie, nur in diesem WLAN. Wer es hat, kann das Album sehen und ändern.
family-key-unsaved = Der neue Schlüssel lässt sich hier nicht speichern, darum wartet das Album. Schaff Platz auf diesem Gerät.
family-unreachable = Der Server antwortet nicht. Dieses Gerät behält sein Album und holt später auf.
family-missing = Euer Album hat einen neuen Schlüssel oder liegt nicht mehr auf dem Server. Dieses Gerät behält sein eigenes. Scanne euren Code noch einmal, um aufzuholen.
family-copied = Der Link zum Album ist kopiert. Gib ihn nur der Familie.
family-new-key = Neuer Code
family-new-key-question = Der alte Link gilt dann nicht mehr. Eure anderen Geräte müssen den neuen scannen.
family-delete-question = Der Server vergisst euer Album. Jedes Gerät behält, was es hat.
family-stop = Hier beenden
family-stop-question = Dieses Gerät behält, was es hat, und gleicht sich nicht mehr mit den anderen ab.
family-join-title = Aus der Familie?
family-join-question = Wenn ja, geht das Album dieses Geräts an den Server der Familie ({ $server }), und aus zwei Alben wird eins. Ein Gast sendet nichts und sieht nichts davon.
family-switch-question = Dieses Gerät folgt schon einem Familienalbum. Ja verlässt es und sendet alles darin an das neue ({ $server }).
family-yes = Ja, Familie
family-no = Nein, Gast
family-save-question = Ein Browser kann seinen Speicher leeren, und eure letzten Spiele gibt es nur hier. Album in einer Datei sichern?
family-icon-question = Dieses Symbol beginnt mit einem leeren Album. Gib euren Link ein, oder sichere das Album im Browser und lade es hier.

## Nancy’s voice, and gamepads

speech-title = Nancys Stimme
speech-now =
    { $talk ->
        [off] Nancy spricht: nie
        [little] Nancy spricht: für Kleine
       *[everything] Nancy spricht: alles
    }
speech-name =
    { $talk ->
        [off] Nie
        [little] Für kleine Gärtner und auf Knopfdruck
       *[everything] Alles, zum Spielen nach Gehör
    }
speech-help = Drück auf Nancy, und sie sagt, was zu tun ist. Online reicht ein Gerät pro Ort.
speech-no-voice = Dieses Gerät hat keine eigene deutsche Stimme, darum schweigt Nancy. Füge in seinen Spracheinstellungen eine hinzu.
speech-no-service = Dieses Gerät hat keine eigenen Stimmen, darum schweigt Nancy. Installiere unter Linux speech-dispatcher und espeak-ng.
key-nancy = Nancy um Rat fragen
pad-not-yours = { $name } ist dran, mit einem anderen Controller.
pad-cannot-type = Dafür braucht es eine Tastatur oder einen Touchscreen.
pad-or-type = Zum Tippen eine Taste drücken oder den Bildschirm berühren.

## What Nancy says aloud, to a child who cannot read: short, warm and a little daft. Any three ways will do for $take.

nancy-hello = Hallo, mein kleines Radieschen! Drück mich, wann du willst.
nancy-turn =
    { $take ->
        [0] { $name }, du bist dran! Würfle!
        [1] Aufgewacht, { $name }! Schüttle die Würfel!
       *[2] Hier kommt { $name }! Würfle, mein Rübchen!
    }
nancy-cry =
    { $take ->
        [0] Oho!
        [1] Ach du dicker Kürbis!
       *[2] Wuselige Würmer!
    }
nancy-rolled =
    { $outcome ->
        [tree] Ein großer Baum!
        [flower] Eine Blume!
        [tree-and-flower] Ein Baum und eine Blume!
        [two-flowers] Zwei Blumen!
        [two-trees] Zwei große Bäume!
       *[rabbit] Da kommt der Hase!
    }
nancy-gift =
    { $take ->
        [0] Ein Geschenk für { $name }! Wie lieb!
        [1] Zu Hause ist kein Platz, also bekommt { $name } ein Geschenk!
       *[2] Eilpost für { $name }!
    }
nancy-no-room = Ach, Mist! Dafür ist kein Platz.
nancy-bite =
    { $take ->
        [0] Mampf, mampf! Frecher Hase!
        [1] He! Das war kein Salat!
       *[2] Knabber, knabber. Macht nichts, das wächst wieder!
    }
nancy-no-bite =
    { $take ->
        [0] Ha! Kein Abendbrot für den Hasen!
        [1] Heute nicht, Langohr!
       *[2] Nichts zu knabbern! Hopp, nach Hause!
    }
nancy-won = { $name } hat den Garten voll! Hurra und Hut ab!
nancy-team-won = Alle Gärten sind voll! Geschafft! Ich könnte einen Kohlkopf küssen!
nancy-rabbit-won = Der Hase ist satt und sehr müde. Versuchen wir es noch mal?
nancy-award = Eine Schleife für { $name }: { $title }!
nancy-plant =
    { $item ->
        [flower] Drück auf ein glänzendes Feld und pflanz deine Blume!
       *[tree] Such vier freie Felder beieinander und pflanz deinen Baum!
    }
nancy-real-dice = Wirf deine eigenen Würfel und drück dann auf die, die genauso aussehen.
nancy-wait = Jetzt spielt { $name }. Schauen wir zu!
nancy-away = Wir warten auf { $name }. Vielleicht im Schuppen verlaufen? Frag die Großen!
nancy-back = Da bist du ja, { $name }!
nancy-looking = Wir sind nur neugierig. Mit dem großen Knopf geht es zurück.
nancy-replay = Hier kommt das ganze Spiel noch einmal. Lehn dich zurück!
nancy-dialog = Such dir etwas aus. Das kleine Kreuz bringt dich zurück.
nancy-home = Hallo, hallo! Such dir ein Gartentor aus. Hinter dem ersten spielt ihr zusammen!
nancy-set-up = Wer spielt mit? Sucht euch Gesichter und einen Garten aus, dann drückt den großen roten Knopf!
nancy-tour = Folge meinen Trittsteinen! Drück auf einen Garten, und wir pflanzen um die Wette.
nancy-album = Hier sind all eure Gärten und Schleifen. Schau dich um!
nancy-online = Öffne einen Raum für deine Freunde oder geh in ihren. Die Großen helfen dir!
nancy-take-a-seat = Hier ist Platz für dich! Drück den großen Knopf und sag mir deinen Namen.
nancy-lobby = Wir warten, bis alle da sind. Dann geht es los!
nancy-roll-off = Wer fängt an? Das sagen die Würfel!
nancy-results = Was für schöne Gärten! Drück den großen Knopf und spiel weiter.
nancy-review = So lief das Rennen. Drück auf ein Gesicht, um mehr zu sehen.
