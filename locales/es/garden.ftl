### Model-translated from locales/en/garden.ftl. docs/languages.md says how to correct it.

## This language

language-name = Español
language-voices = es-ES es
decimal = { $whole },{ $fraction }

## Choosing a language

language-title = Idioma
language-in-other-words =
    { $tag ->
        [zh] Chino
       *[other] { $tag }
    }
language-no-font = Este equipo no tiene una fuente para ese idioma. Instala una, como Noto Sans CJK para el chino, y vuelve a abrir el juego.
language-not-fetched = No se pudo descargar ese idioma. Revisa la conexión y vuelve a elegirlo.
cause-language = el idioma debe ser uno de estos: { $tags }

## Why a value or a move is refused. A cause is a whole clause that follows a colon, or "Sorry,".

cause-name-empty = un nombre necesita al menos un carácter
cause-name-too-long = un nombre tiene como máximo { $most } caracteres, y este tiene { $length }
cause-name-control = un nombre no puede llevar un carácter de control ({ $code })
cause-name-invisible = un nombre necesita al menos un carácter que se vea
cause-name-taken = dos jardineros se llaman { $name }; cada cual necesita su propio nombre
cause-seat-count = en una partida juegan de { $fewest } a { $most } jardineros, no { $count }; uno solo puede jugar contra el conejo
cause-size = el tamaño de un jardín es un número entero entre { $least } y { $most }
cause-seed = la clave de azar es un número entero entre 0 y { $most }
cause-level = el nivel de un robot es easy, medium o hard
cause-face = las caras son ladybird, frog, hedgehog, duck, bee, snail, fox, mouse, mole y owl, o nancy para un robot
cause-face-taken = dos jardineros tienen la cara { $face }; cada cual necesita su propia cara
cause-face-nancy = solo un robot puede tener la cara nancy, y { $name } es una persona
cause-face-stray = la cara { $face } no tiene puesto; indica una cara como máximo, justo después de su jardinero o robot
cause-die = un dado marca de 1 a 6, no { $pips }
cause-total = dos dados suman de 2 a 12
cause-square = la casilla { $at } está fuera del jardín
cause-map-size =
    { $rows ->
        [one] tiene { $rows } fila, pero el tamaño de un jardín es un número entero entre { $least } y { $most }; separa las filas con /, como en ---/-f-/---
       *[other] tiene { $rows } filas, pero el tamaño de un jardín es un número entero entre { $least } y { $most }; separa las filas con /, como en ---/-f-/---
    }
cause-map-ragged =
    { $found ->
        [one] la fila { $row } tiene { $found } casilla, pero un jardín de { $rows } filas necesita { $rows }
       *[other] la fila { $row } tiene { $found } casillas, pero un jardín de { $rows } filas necesita { $rows }
    }
cause-map-letter = { $letter } no es una casilla: usa - para una vacía, f para una flor, t para parte de un árbol y o para un estanque
cause-map-planted = un jardín empieza con tierra y estanques, así que usa solo - y o
cause-off-grid =
    { $item ->
        [flower] una flor en { $at } quedaría fuera del jardín
       *[tree] un árbol en { $at } se saldría del jardín
    }
cause-taken = la casilla { $at } está ocupada
cause-pond = la casilla { $at } es un estanque
cause-fenced = la valla no deja entrar al conejo, así que no come nada
cause-pond-off-grid = el estanque de { $at } está fuera del jardín
cause-too-little-soil = deben quedar al menos { $least } casillas de tierra, y así dejas { $soil }
cause-head-start-fills = llenaría el jardín
cause-head-start-turns = la ventaja es un número entero de turnos, como 2
cause-head-start-too-large = es demasiada ventaja: el máximo en este jardín es { $most }
cause-advantage-stray = la valla, los brotes, little o la ventaja son para un solo puesto; indícalos una vez, justo después de su jardinero o robot
cause-little-computer = solo una persona puede ser un pequeño jardinero; un robot puede tener brotes y valla
cause-rabbit = el conejo es sleepy, hungry, greedy o un número de mordiscos de 1 a { $most }
cause-size-and-garden = indica un tamaño o un jardín, pero no los dos
cause-day = la fecha se escribe con el año primero, como 2026-12-25
cause-daily-and-more = el jardín del día admite un jardinero como máximo, y no admite robot, tamaño, jardín, clave de azar, dados reales, equipo ni variantes
cause-no-match = no ha empezado ninguna partida
cause-roll-first = no hay nada que plantar antes de tirar los dados
cause-plant-first = todavía queda algo por plantar
cause-already-won = alguien ya ganó la partida
cause-no-rabbit = el conejo no viene con esa tirada
cause-nothing-there = en la casilla { $at } no crece nada que el conejo pueda comer
cause-too-large-to-review = solo hay repaso para jardines de hasta { $most } × { $most }, y estos son de { $side } × { $side }
cause-no-team-review = solo hay repaso para una carrera, y esta es una partida en equipo

## Refusals that stand alone

misfit-off-grid =
    { $item ->
        [flower] Una flor en { $at } quedaría fuera del jardín
       *[tree] Un árbol en { $at } se saldría del jardín
    }
misfit-taken = La casilla { $at } está ocupada
misfit-pond = La casilla { $at } es un estanque
name-empty = Un nombre necesita al menos un carácter
name-too-long = Un nombre tiene como máximo { $most } caracteres, y este tiene { $length }
name-control = Un nombre no puede llevar un carácter de control ({ $code })
name-invisible = Un nombre necesita al menos un carácter que se vea
name-taken = Dos jardineros se llaman { $name }; cada cual necesita su propio nombre

## Gardeners

level =
    { $level ->
        [easy] Fácil
        [medium] Medio
       *[hard] Difícil
    }
creature =
    { $creature ->
        [ladybird] Mariquita
        [frog] Rana
        [hedgehog] Erizo
        [duck] Pato
        [bee] Abeja
        [snail] Caracol
        [fox] Zorro
        [mouse] Ratón
        [mole] Topo
        [owl] Búho
       *[nancy] Nancy
    }
bot-title =
    { $level ->
        [easy] { $name } (robot fácil)
        [medium] { $name } (robot medio)
       *[hard] { $name } (robot difícil)
    }

## The dice. $dice is a sum such as 3 + 4 = 7, and $totals a list such as 2, 4 or 8.

dice-reading =
    { $outcome ->
        [tree] { $dice }: un árbol
        [flower] { $dice }: una flor
        [tree-and-flower] { $dice }: árbol y flor
        [two-flowers] { $dice }: dos flores
        [two-trees] { $dice }: dos árboles
       *[rabbit] { $dice }: el conejo
    }
would-win = ¡Gana con { $totals }!
roll-table-line =
    { $outcome ->
        [tree] { $totals }: un árbol.
        [flower] { $totals }: una flor.
        [tree-and-flower] { $totals }: un árbol y una flor.
        [two-flowers] { $totals }: dos flores.
        [two-trees] { $totals }: dos árboles.
       *[rabbit] { $totals }: el conejo.
    }
list-comma = { $earlier }, { $next }
list-or =
    { $last ->
        [8] { $earlier } u { $last }
        [11] { $earlier } u { $last }
       *[other] { $earlier } o { $last }
    }

## What happens in a game, typed in a terminal or spoken by a screen reader. $at is a row and a column.

told-goes-first = Empieza { $name }.
told-fenced-out = La valla no deja entrar al conejo.
told-became-flower = No cabe un árbol, ¡así que se convierte en flor!
told-gift =
    { $item ->
        [flower] ¡La flor es un regalo para { $name }!
       *[tree] ¡El árbol es un regalo para { $name }!
    }
told-offered-little =
    { $item ->
        [flower] Busca un lugar para una flor.
       *[tree] Busca un lugar para un árbol.
    }
told-rabbit-goes-on = Se va saltando al jardín de { $name }.
told-bites = Es el mordisco { $taken } de { $bites }.
spoken-bites-so-far = Mordiscos del conejo hasta ahora: { $taken } de { $bites }.
told-garden-safe = ¡El jardín de { $name } está lleno y a salvo para siempre!
told-team-won = Todos los jardines están llenos. ¡Ganan todos!
told-rabbit-won = ¡Qué festín! Gana el conejo.
team-won = ¡Lo logramos!
rabbit-won = Gana el conejo
told-offered =
    { $item ->
        [flower] { $places ->
            [one] Una flor cabe en { $places } lugar.
           *[other] Una flor cabe en { $places } lugares.
        }
       *[tree] { $places ->
            [one] Un árbol cabe en { $places } lugar.
           *[other] Un árbol cabe en { $places } lugares.
        }
    }
no-room =
    { $item ->
        [flower] No hay espacio para una flor.
       *[tree] No hay espacio para un árbol.
    }
typed-roll-off-roll = { $name } saca un { $total }
typed-roll-off-restart = Volvemos a empezar, porque { $name } también sacó un { $total }.
typed-roll-off-and-so-on =
    { $restarts ->
        [one] Y así sigue: { $restarts } empate en total, hasta que por fin...
       *[other] Y así sigue: { $restarts } empates en total, hasta que por fin...
    }
typed-rolled =
    { $outcome ->
        [tree] { $name } saca { $dice }: un árbol.
        [flower] { $name } saca { $dice }: una flor.
        [tree-and-flower] { $name } saca { $dice }: un árbol y una flor.
        [two-flowers] { $name } saca { $dice }: dos flores.
        [two-trees] { $name } saca { $dice }: dos árboles.
       *[rabbit] { $name } saca { $dice }: el conejo.
    }
typed-no-room =
    { $item ->
        [flower] Una flor cabe en 0 lugares: no hay espacio, así que se pierde.
       *[tree] Un árbol cabe en 0 lugares: no hay espacio, así que se pierde.
    }
typed-turn-lost = { $name } pierde este turno.
typed-planted =
    { $item ->
        [flower] { $name } planta una flor en { $at }.
       *[tree] { $name } planta un árbol en { $at }.
    }
typed-eaten =
    { $item ->
        [flower] El conejo se come la flor de { $at }.
       *[tree] El conejo se come parte de un árbol en { $at }.
    }
typed-nothing-to-eat = El conejo no encuentra nada que comer.
spoken-turn =
    { $left ->
        [one] Turno de { $name }. Le falta { $left } casilla.
       *[other] Turno de { $name }. Le faltan { $left } casillas.
    }
spoken-rolled =
    { $outcome ->
        [tree] { $name } saca { $total }: un árbol.
        [flower] { $name } saca { $total }: una flor.
        [tree-and-flower] { $name } saca { $total }: un árbol y una flor.
        [two-flowers] { $name } saca { $total }: dos flores.
        [two-trees] { $name } saca { $total }: dos árboles.
       *[rabbit] { $name } saca { $total }: el conejo.
    }
spoken-turn-lost = Se pierde el turno.
spoken-planted =
    { $item ->
        [flower] Flor plantada en la fila { $row }, columna { $column }.
       *[tree] Árbol plantado en la fila { $row }, columna { $column }.
    }
spoken-eaten =
    { $item ->
        [flower] El conejo mordió la flor de la fila { $row }, columna { $column }.
       *[tree] El conejo mordió el árbol de la fila { $row }, columna { $column }.
    }
spoken-nothing-to-eat = El conejo no encontró nada que comer.
spoken-won =
    { $rounds ->
        [one] ¡{ $name } gana en { $rounds } ronda!
       *[other] ¡{ $name } gana en { $rounds } rondas!
    }

## Hints

hint-reason =
    { $reason ->
        [fills-garden] Llena el jardín
        [next-flower-fills] Así solo falta una flor
        [next-tree-fills] Así solo falta un árbol
        [only-place] El único lugar donde cabe
        [fills-gap] Ahí no cabría ningún árbol
        [leaves-room] { $trees ->
            [one] Aún cabrá { hint-trees } árbol más
           *[other] Aún cabrán { hint-trees } árboles más
        }
        [most-places] Deja más lugares para un árbol
       *[near-gap] Deja casi el hueco de un árbol
    }
hint-clause =
    { $reason ->
        [fills-garden] llena el jardín
        [next-flower-fills] así la próxima flor puede llenar el jardín
        [next-tree-fills] así el próximo árbol puede llenar el jardín
        [only-place] es el único lugar donde cabe
        [fills-gap] llena un hueco donde no cabe un árbol
        [leaves-room] { $trees ->
            [one] deja espacio para { hint-trees } árbol más
           *[other] deja espacio para { hint-trees } árboles más
        }
        [most-places] es lo que deja más lugares para un árbol
       *[near-gap] deja un hueco donde casi cabe un árbol
    }
hint-spoken =
    { $reason ->
        [fills-garden] Pista: fila { $row }, columna { $column }. Llena el jardín.
        [next-flower-fills] Pista: fila { $row }, columna { $column }. Así la próxima flor puede llenar el jardín.
        [next-tree-fills] Pista: fila { $row }, columna { $column }. Así el próximo árbol puede llenar el jardín.
        [only-place] Pista: fila { $row }, columna { $column }. Es el único lugar donde cabe.
        [fills-gap] Pista: fila { $row }, columna { $column }. Llena un hueco donde no cabe un árbol.
        [leaves-room] { $trees ->
            [one] Pista: fila { $row }, columna { $column }. Deja espacio para { hint-trees } árbol más.
           *[other] Pista: fila { $row }, columna { $column }. Deja espacio para { hint-trees } árboles más.
        }
        [most-places] Pista: fila { $row }, columna { $column }. Es lo que deja más lugares para un árbol.
        [near-gap] Pista: fila { $row }, columna { $column }. Deja un hueco donde casi cabe un árbol.
       *[none] Pista: fila { $row }, columna { $column }.
    }
hint-trees =
    { $trees ->
        [1] un
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
        [10] diez
       *[other] { $trees }
    }

## Awards

award-title =
    { $award ->
        [so-close] ¡Por poco!
        [gift-giver] Gran corazón
        [most-trees] El mayor bosque
        [most-flowers] Mar de flores
        [rabbits-favourite] Festín del conejo
        [never-bitten] Ni un mordisco
        [most-doubles] As de los dobles
        [highest-roll] Supertirada
        [most-patient] ¡Qué paciencia!
        [first-tree] Primer árbol
        [first-flower] Primera flor
        [went-first] Quien madruga…
        [tree-planter] Buena sombra
        [flower-grower] Ramo de flores
        [green-fingers] Manos mágicas
        [rabbit-feeder] Chef del conejo
        [dot-collector] Lluvia de puntos
        [best-roll] Dados al aire
        [keen-gardener] Amor al jardín
        [favourite-number] Número favorito
        [good-company] Buena compañía
        [first-roll] ¡Allá vamos!
        [last-roll] Broche de oro
        [roll-off] ¡En sus marcas!
       *[good-sport] Juego limpio
    }
award-detail =
    { $award ->
        [so-close] { $figure ->
            [one] Faltó { $figure } casilla
           *[other] Faltaron { $figure } casillas
        }
        [gift-giver] { $figure ->
            [one] { $figure } regalo plantado
           *[other] { $figure } regalos plantados
        }
        [most-trees] { $figure ->
            [one] { $figure } árbol
           *[other] { $figure } árboles
        }
        [most-flowers] { $figure ->
            [one] { $figure } flor
           *[other] { $figure } flores
        }
        [rabbits-favourite] { $figure ->
            [one] { $figure } rico bocado
           *[other] { $figure } ricos bocados
        }
        [never-bitten] { $figure ->
            [one] { $figure } casilla a salvo
           *[other] { $figure } casillas a salvo
        }
        [most-doubles] { $figure ->
            [one] Sacó { $figure } doble
           *[other] Sacó { $figure } dobles
        }
        [highest-roll] ¡Todo un { $figure }!
        [most-patient] { $figure ->
            [one] { $figure } turno de espera
           *[other] { $figure } turnos de espera
        }
        [first-tree] Plantado en la ronda { $figure }
        [first-flower] Plantada en la ronda { $figure }
        [went-first] Sacó { $figure } y abrió el juego
        [tree-planter] { $figure ->
            [one] { $figure } árbol
           *[other] { $figure } árboles
        }
        [flower-grower] { $figure ->
            [one] { $figure } flor
           *[other] { $figure } flores
        }
        [green-fingers] { $figure ->
            [one] { $figure } casilla en flor
           *[other] { $figure } casillas en flor
        }
        [rabbit-feeder] { $figure ->
            [one] { $figure } rico bocado
           *[other] { $figure } ricos bocados
        }
        [dot-collector] { $figure ->
            [one] Sumó { $figure } punto
           *[other] Sumó { $figure } puntos
        }
        [best-roll] Llegó a sacar un { $figure }
        [keen-gardener] { $figure ->
            [one] { $figure } turno en el jardín
           *[other] { $figure } turnos en el jardín
        }
        [favourite-number] Los dados querían el { $figure }
        [good-company] { $figure ->
            [one] Plantó con { $figure } colega
           *[other] Plantó con { $figure } colegas
        }
        [first-roll] Empezó sacando un { $figure }
        [last-roll] Terminó sacando un { $figure }
        [roll-off] Sacó un { $figure } en el sorteo
       *[good-sport] Jugó hasta el final
    }

## The review. $turns is an average, such as 0.34.

review-lucky = Buena suerte: { $turns } turnos menos que el promedio
review-unlucky = Mala suerte: { $turns } turnos más que el promedio
review-no-luck = Los dados no fueron ni buenos ni malos
review-lost = Plantar mejor ahorra { $turns } turnos en promedio
review-nothing-lost = Ningún turno perdido al plantar
review-costliest = Peor jugada: ronda { $round } ({ $turns } turnos en promedio)
review-tiny-figure = menos de 0,01
review-too-large = Solo hay repaso para jardines de hasta { $most } × { $most }, y estos son de { $side } × { $side }.
review-not-a-race = Solo hay repaso para una carrera.

## The tour and the garden of the day

date =
    { $month ->
        [1] { $day } de enero de { $year }
        [2] { $day } de febrero de { $year }
        [3] { $day } de marzo de { $year }
        [4] { $day } de abril de { $year }
        [5] { $day } de mayo de { $year }
        [6] { $day } de junio de { $year }
        [7] { $day } de julio de { $year }
        [8] { $day } de agosto de { $year }
        [9] { $day } de septiembre de { $year }
        [10] { $day } de octubre de { $year }
        [11] { $day } de noviembre de { $year }
       *[12] { $day } de diciembre de { $year }
    }
date-without-year =
    { $month ->
        [1] { $day } de enero
        [2] { $day } de febrero
        [3] { $day } de marzo
        [4] { $day } de abril
        [5] { $day } de mayo
        [6] { $day } de junio
        [7] { $day } de julio
        [8] { $day } de agosto
        [9] { $day } de septiembre
        [10] { $day } de octubre
        [11] { $day } de noviembre
       *[12] { $day } de diciembre
    }
season =
    { $season ->
        [spring] Primavera
        [summer] Verano
        [autumn] Otoño
       *[winter] Invierno
    }
streak =
    { $days ->
        [one] Racha de { $days } día
       *[other] { $days } días seguidos
    }
plot =
    { $ponds ->
        [one] El jardín es de { $side } por { $side }, con { $ponds } casilla de estanque.
       *[other] El jardín es de { $side } por { $side }, con { $ponds } casillas de estanque.
    }
challenge-rival = Mismos dados que { $name }
challenge-spoken = { $title }. { $advice } { $shape }
stars-one = ¡Una estrella por terminar! Gana y tendrás otra.
stars-two = Para tres, elige los mejores lugares sin ayuda.
stars-three = ¡Un jardín perfecto!
stars-spoken = Estrellas: { $stars } de tres. { $caption }
tour-title = Paseo de Nancy
tour-earlier = Estación anterior
tour-later = Próxima estación
tour-garden = Jardín { $number }
tour-stop =
    { $state ->
        [locked] Jardín { $number }, cerrado
       *[open] Jardín { $number }. Estrellas: { $stars } de tres
    }
tour-challenger = Juega { $name }. Estrellas: { $stars }. Pasar al siguiente jardinero
tour-locked = Termina el jardín anterior para abrir este.
tour-next-plant =
    { $stars ->
        [one] Con { $stars } estrella
       *[other] Con { $stars } estrellas
    }
tour-opened =
    { $plant ->
        [rose] ¡Ya crecen rosas en tus jardines!
        [lavender] ¡Ya crece lavanda en tus jardines!
        [maple] ¡Ya crecen arces en tus jardines!
        [marigold] ¡Ya crecen caléndulas en tus jardines!
        [snowdrop] ¡Ya crecen campanillas en tus jardines!
       *[fir] ¡Ya crecen abetos en tus jardines!
    }
tour-lesson =
    { $garden ->
        [1] Un árbol ocupa cuatro casillas. Pon tu flor donde no quepa un árbol.
        [2] Pon flores en las casillas sueltas y guarda el hueco grande para un árbol.
        [3] Las flores van a un extremo. Con una en medio ya no cabe un árbol.
        [4] Todo árbol necesita la casilla del centro, así que déjala libre.
        [5] Planta un árbol en un extremo y cabrá otro a su lado.
        [6] Si una parcela ya tiene una flor, llénala. Guarda la otra para un árbol.
        [7] Aquí pueden crecer tres árboles, si pones cada uno en un rincón.
        [8] Pon las flores por el borde. En el centro estorban a los árboles.
        [9] Aquí caben dos árboles, pero no si pones uno justo en medio.
        [10] Caben dos árboles en esquinas opuestas. No pongas flores en ellas.
        [11] Las flores van arriba o abajo. Los árboles necesitan la fila del medio.
        [12] Un estanque deja rinconcitos. Llénalos primero de flores.
        [13] Arrima cada árbol al borde. Nunca lo pongas justo en el centro.
        [14] Deja libre la fila del medio para los árboles todo el tiempo que puedas.
        [15] Solo cabe un árbol. Llena primero las cuatro puntas y guárdale su lugar.
        [16] Guarda los dos extremos de la escalera para los árboles.
        [17] Busca las casillas a las que no llega ningún árbol y ponles las flores.
        [18] El lado estrecho es para las flores, y el ancho, para dos árboles.
        [19] Caben tres árboles en fila, si ninguno deja un hueco suelto.
        [20] Cuenta antes de plantar: una flor mal puesta cuesta un árbol entero.
        [21] Un árbol llena cada aspa. Si un aspa ya tiene una flor, ponle las demás.
        [22] Caben dos árboles y ambos usan la fila del medio. Empieza por las esquinas.
        [23] Cabe un árbol en cada brazo y otro abajo. Las flores van entre ellos.
       *[24] Caben cuatro árboles, uno en cada brazo. Yo también lo sé, ¡así que ojo!
    }
tour-name = Poner otro nombre en vez de { $name }
daily-title = Jardín del día
daily-advice = Hoy todo el mundo tiene este jardín. ¡Planta con cuidado y podrás ganarle a Nancy!
daily-copied = Tu jardín está copiado. Pégalo en un chat.
daily-not-copied = Este equipo no permitió copiar tu jardín.
daily-heading = El jardín loco de Nancy, { $day }
daily-won =
    { $rounds ->
        [one] ¡{ $name } venció a { $rival } en { $rounds } ronda!
       *[other] ¡{ $name } venció a { $rival } en { $rounds } rondas!
    }
daily-lost =
    { $rounds ->
        [one] { $rival } venció a { $name } en { $rounds } ronda.
       *[other] { $rival } venció a { $name } en { $rounds } rondas.
    }
daily-of = Jardín del { $day }
daily-other-counts = Este no es el jardín de hoy, pero sus estrellas aún cuentan.
daily-other-for-fun = Este no es el jardín de hoy, así que es solo por diversión: no guarda estrellas.
daily-dated-counts = { $day }. Sus estrellas cuentan.
daily-dated-for-fun = { $day }. Por diversión: no guarda estrellas.
daily-today = Hoy

## The album

album-title = Álbum familiar
album-empty = Termina una partida y quedará en el álbum.
album-games = Partidas
album-save = Guardar
album-open = Abrir álbum
album-member = { $name }. Victorias: { $wins }. En equipo: { $team }. Estrellas: { $stars }. Días seguidos: { $days }. Jardines: { $gardens }.
more = Más
album-wins = Victorias
album-team-wins = En equipo
album-stars = Estrellas
album-streak = Días seguidos
album-gardens = Jardines
album-rosettes = Premios
album-awards = Premios: { $awards }.
album-others = Más personas: { $count }
album-edit = Renombrar o quitar a { $name }
album-today = Jardín del día, hasta tres estrellas. { $stars }
album-stars-of = { $name }: { $stars }
album-page = Página { $page } de { $pages }
album-team-won = El equipo ganó en { $side } × { $side }
album-rabbit-won = El conejo ganó en { $side } × { $side }
album-award = { $title } × { $times }
album-no-awards = Aún no hay premios.
album-won = { $name } ganó en { $side } × { $side }
album-won-in = { $name } ganó: { $garden }
album-game = { $day }: { $names }. { $result }
album-merged = Ese álbum se añadió a este. Nombres que trae: { $names }. Partidas que trae: { $games }.
album-refused = No se puede abrir ese álbum: { $cause }.
album-rename = Nombre
album-rename-help = Para unir dos fichas, escribe el nombre de la otra.
album-remove = Quitar
album-remove-title = ¿Quitar esta ficha?
album-remove-question = { $name } saldrá del álbum, con todas sus victorias y estrellas. Puedes deshacerlo.
album-merge-title = ¿La misma persona?
album-merge-question = { $into } ya está en el álbum. ¿{ $name } es la misma persona? Entonces todas sus victorias y estrellas irán a una sola ficha.
album-merge = Unir
album-undo-rename = Deshacer: devolver a { $name } su ficha y su nombre
album-undone = { $name } vuelve a estar en el álbum como antes.

## The terminal: failures and gardens. $reason is a cause.

terminal-error = error: { $reason }
terminal-no-output = no se puede escribir la salida: { $error }
terminal-no-input = no se puede leer la entrada: { $error }
terminal-no-window = esta versión no tiene ventana; juega en la terminal con `nancys-garden text`
terminal-input-ended = la entrada terminó antes que la partida
terminal-cannot-write = no se puede escribir { $path }: { $error }
terminal-about-file = { $path }: { $reason }
terminal-garden-label =
    { $left ->
        [0] { $gardener }: jardín lleno
        [one] { $gardener }: falta { $left } casilla
       *[other] { $gardener }: faltan { $left } casillas
    }
terminal-rabbits-aim = El conejo gana con el mordisco número { $bites }.
terminal-victory =
    { $rounds ->
        [one] ¡{ $name } gana en { $rounds } ronda!
       *[other] ¡{ $name } gana en { $rounds } rondas!
    }

## Text play. Commands, such as help and bot easy, are typed as they stand here.

text-title = El jardín loco de Nancy
text-rules-aim =
    Llena tu jardín antes que nadie. Una flor (f) ocupa una casilla, y un árbol
    (t), un bloque de 2 x 2. En tu turno, el total de dos dados dice qué te toca:
text-rules-outcome =
    { $outcome ->
        [tree] un árbol
        [flower] una flor
        [tree-and-flower] un árbol y una flor
        [two-flowers] dos flores
        [two-trees] dos árboles
       *[rabbit] el conejo
    }
text-rules-detail =
    El conejo se come una casilla plantada de tu jardín. Lo que cabe hay que
    plantarlo, y lo que no cabe se pierde. Indica una casilla con su fila y su
    columna, como 0 1, y un árbol con su casilla de arriba a la izquierda.
    Durante la partida, escribe help para ver qué más puedes pedir.
text-team-aim =
    Llena en equipo todos los jardines antes de que el conejo se harte. Una flor
    (f) ocupa una casilla, y un árbol (t), un bloque de 2 x 2. En tu turno, el
    total de dos dados dice qué te toca:
text-team-detail =
    Lo que no cabe en tu jardín es un regalo, que plantas en el siguiente jardín
    con sitio. Un árbol que no cabe en ninguno se vuelve flor. El conejo se come
    una casilla plantada de tu jardín o, si está lleno, del siguiente que no lo
    esté. Indica una casilla con su fila y su columna, como 0 1, y un árbol con su
    casilla de arriba a la izquierda. Durante la partida, escribe help para ver
    qué más puedes pedir.
text-twist-ponds = En un estanque (o) no se planta, y no hace falta llenarlo.
text-twist-same-dice = En cada ronda, todo el mundo tiene la misma tirada.
text-twist-fence = { $name } tiene una valla, que no deja entrar al conejo.
text-twist-seedlings = { $name } tiene brotes: un árbol que no cabe se vuelve flor.
text-twist-head-start = { $name } empieza con ventaja:
text-help-hint = sugiere un lugar y explica por qué
text-help-gardens = muestra todos los jardines
text-help-undo = deshace lo último que plantó una persona
text-help-redo = vuelve a jugar lo que undo deshizo
text-help-correct = anula una tirada de dados reales mal escrita
text-help-quit = sale del juego y explica cómo seguir después
text-ask-size = ¿De qué tamaño son los jardines, de { $least } a { $most }? (Enter para { $usual })
text-ask-count = ¿Cuántos jardineros, de { $fewest } a { $most }?
text-name-each = Escribe cada nombre. Para un robot, escribe bot easy, bot medium o bot hard.
text-ask-name = ¿Nombre para el puesto { $number }?
text-ask-dice = { $name }, ¿qué sacaste? (los dos dados)
text-ask-last-roll = { $name } tiene el jardín lleno. Si la última tirada estaba mal escrita, escribe correct; si no, pulsa Enter.
text-ask-teams-last-roll = Con esto acaba la partida. Si la última tirada estaba mal escrita, escribe correct; si no, pulsa Enter.
text-ask-place =
    { $item ->
        [flower] { $name }, ¿dónde va la flor? (fila columna)
       *[tree] { $name }, ¿dónde va la esquina superior izquierda del árbol? (fila columna)
    }
text-sorry = Lo siento, { $reason }.
text-not-a-count = eso no es un número de jardineros
text-line-too-long = esa línea es demasiado larga
text-line-not-text = esa línea no es texto UTF-8
text-not-a-pair =
    { $wanted ->
        [place] eso no son dos números enteros: escribe una fila y una columna, como 0 1, o help
       *[dice] eso no son dos números enteros: escribe lo que marca cada dado, como 3 4, o help
    }
text-huge-number =
    { $wanted ->
        [place] ese número es demasiado grande: escribe una fila y una columna, como 0 1
       *[dice] ese número es demasiado grande: escribe lo que marca cada dado, como 3 4
    }
text-welcome-back = ¡Hola de nuevo! Escribe help para ver las reglas y los comandos.
text-who-goes-first = ¿Quién empieza?
text-turn-heading = Ronda { $round }: { $gardener }
text-bites = Mordiscos: { $eaten } de { $bites }.
text-would-win = Se gana con un total de { $totals }.
text-hint = Prueba en { $at }: { $reason }.
text-hint-bare = Prueba en { $at }.
text-undone = Jugada deshecha.
text-nothing-to-undo = no hay nada plantado por una persona que se pueda deshacer
text-redone = Jugada rehecha.
text-nothing-to-redo = no hay nada que rehacer
text-corrected = Tirada anulada.
text-nothing-to-correct = solo se pueden corregir los dados reales, después de que alguien los anote
text-results = Resultados finales
text-seed = La clave de azar de esta partida fue { $seed }.

## The advise command

advise-bad-garden = jardín no válido: { $reason }
advise-full = Este jardín está lleno.
advise-exact = Jugando lo mejor posible, este jardín se llena en un promedio de { $turns } turnos.
advise-estimate = Jugando lo mejor posible, este jardín se llena en un promedio estimado de { $turns } turnos.
advise-winning-totals = Totales que lo llenan en este turno: { $totals }.
advise-bad-rival = rival no válido: { $reason }
advise-too-many-rivals = una partida tiene como máximo { $most } rivales
advise-chance-exact = A punto de tirar, gana el { $percent } % de las veces si todos juegan lo mejor posible.
advise-chance-estimate = A punto de tirar, se estima que gana el { $percent } % de las veces si todos juegan lo mejor posible.
advise-roll =
    { $outcome ->
        [tree] Un total de { $total } trae un árbol.
        [flower] Un total de { $total } trae una flor.
        [tree-and-flower] Un total de { $total } trae un árbol y una flor.
        [two-flowers] Un total de { $total } trae dos flores.
        [two-trees] Un total de { $total } trae dos árboles.
       *[rabbit] Un total de { $total } trae al conejo.
    }
advise-no-choice = No hay nada que elegir.
advise-plant =
    { $item ->
        [flower] Planta una flor en { $at }: { $reason }.
       *[tree] Planta un árbol en { $at }: { $reason }.
    }
advise-plant-bare =
    { $item ->
        [flower] Planta una flor en { $at }.
       *[tree] Planta un árbol en { $at }.
    }

## The review command

review-heading-exact = Suerte y habilidad en jardines de { $size }. Las cifras son exactas.
review-heading-estimates = Suerte y habilidad en jardines de { $size }. Las cifras son estimadas.
review-findings =
    { $luck }.
    { $lost }.
review-costliest-garden = La peor jugada, en la ronda { $round }, costó { $turns } turnos en promedio. El jardín estaba así:
review-played = Se plantó: { $plants }.
review-better = Mejor: { $plants }.
review-plant =
    { $item ->
        [flower] una flor en { $at }
       *[tree] un árbol en { $at }
    }
review-plants = { $earlier } y luego { $next }

## The simulate command

simulate-bad-count = la cantidad es un número entero entre 1 y { $most }
simulate-bad-seats = { $reason }: indica --bot una vez por cada puesto
simulate-progress = Partidas: { $done } de { $games }; tiempo restante: { $time }
simulate-heading =
    { $games ->
        [one] { $games } partida en jardines de { $size }, clave de azar { $seed }.
       *[other] { $games } partidas en jardines de { $size }, clave de azar { $seed }.
    }
simulate-garden = Cada jardín es { $rows }.
simulate-team = El equipo: { $gardeners }.
simulate-row-team = El equipo
simulate-row-rabbit = El conejo
simulate-column-gardener = Jardinero
simulate-column-wins = Victorias
simulate-column-rate = Tasa
simulate-column-interval = Intervalo 95 %
simulate-column-rounds = Rondas
simulate-column-games = Partidas
simulate-interval = { $low } % a { $high } %
simulate-mean = Una partida dura { $rounds } rondas en promedio.

## Why a file is refused. Each is a clause about the file. Fields in quotation marks are never translated.

record-refused = { $file }: { $cause }
record-standard-input = entrada estándar
record-unreadable = no se puede leer: { $cause }
record-too-large = ocupa más de { $megabytes } MB, y ningún registro de partida ocupa tanto
record-not-text = no es texto UTF-8, así que puede ser una imagen u otro tipo de archivo
record-empty = está vacío
record-other-kind = es otro tipo de archivo, no uno de este juego
record-cut-off = está cortado en la línea { $line }
record-broken-json = le sobra o le falta un carácter en la línea { $line }, columna { $column }
record-malformed = tiene un error en la línea { $line }: { $fault }
record-malformed-turn = tiene un error en la línea { $line }: en el turno { $turn }, { $fault }
record-later-format = está en el formato { $format }, de una versión más nueva del juego; esta lee el formato { $known }
record-format-zero = indica el formato 0, y los formatos empiezan en 1
record-roll-off-count =
    { $rolls ->
        [one] el sorteo tiene { $rolls } tirada para { $seats } jardineros
       *[other] el sorteo tiene { $rolls } tiradas para { $seats } jardineros
    }
record-roll-off-repeats = en el sorteo se repite un total, así que ese intento no pudo valer
record-bad-ponds = sus estanques son imposibles: { $cause }
record-bad-head-start = la ventaja de { $name } es imposible: { $cause }
record-illegal = el turno { $turn } ({ $name }) no cumple las reglas: { $cause }
record-plants-too-much = planta más de lo que da la tirada, o más de lo que cabe
record-unfinished = queda sin plantar algo que cabe, y solo el último turno puede quedar a medias
record-bite-missing = vino el conejo, pero falta la casilla que se comió
record-field-missing = falta "{ $field }"
record-field-repeated = hay un campo repetido
record-field-album = ahí hay algo que no está como el juego lo escribe en un álbum
record-field-format = "format" es un solo número entero, sin comillas
record-field-size = "size" es un número entero entre { $least } y { $most }, sin comillas
record-field-seed = "seed" es un número entero entre 0 y { $most }, sin comillas
record-field-real-dice = "real_dice" es true o false, sin comillas
record-field-same-dice = "same_dice" es true o false, sin comillas
record-field-ponds = "ponds" es una lista de casillas, como [[0, 3], [3, 0]]
record-field-fence = "fence" es true o false, sin comillas
record-field-seedlings = "seedlings" y "little" son true o false, sin comillas
record-field-bites = "bites" es un número entero de 1 a { $most }
record-field-head-start = "head_start" contiene "trees" y "flowers", dos listas de casillas como [[0, 0]]
record-field-gardeners = "gardeners" es una lista en la que cada elemento tiene un "name"
record-field-name = "name" es un texto entre comillas
record-field-bot = "bot" es "easy", "medium" o "hard"
record-field-roll-off = "roll_off" contiene "restarts" y "dice"
record-field-restarts = "restarts" es un número entero a partir de 0, sin comillas
record-field-roll-off-dice = el sorteo tiene dos dados por jardinero, como [[4, 6], [6, 6]]
record-field-turns = "turns" es una lista en la que cada elemento tiene su "dice"
record-field-dice = "dice" son dos números del 1 al 6, como [3, 4]
record-field-planted = "planted" es una lista de casillas, como [[0, 0], [2, 1]]
record-field-eaten = "eaten" es una sola casilla, como [0, 1]
record-field-challenge = "challenge" contiene "tour" con el número de un jardín, o "daily" con una fecha

## The replay command

record-turns =
    { $count ->
        [one] { $count } turno
       *[other] { $count } turnos
    }
record-legal =
    { $rounds ->
        [one] Partida válida en jardines de { $side } × { $side }, clave de azar { $seed }: { $turns } en { $rounds } ronda.
       *[other] Partida válida en jardines de { $side } × { $side }, clave de azar { $seed }: { $turns } en { $rounds } rondas.
    }
record-to-plant =
    { $item ->
        [flower] { $name } tiene una flor por plantar.
       *[tree] { $name } tiene un árbol por plantar.
    }
record-rolls-next = Ahora tira { $name }.

## Why a file cannot be read or written. Each is a clause that follows a colon.

storage-not-found = no existe ese archivo o carpeta
storage-not-allowed = es de solo lectura, o no tienes permiso para usarlo
storage-read-only-disk = el disco es de solo lectura
storage-full = no queda espacio
storage-is-a-folder = es una carpeta, no un archivo
storage-not-a-folder = una parte de su ruta es un archivo, no una carpeta
storage-taken = otro programa ha puesto ahí un archivo con ese nombre
storage-too-large = sería demasiado grande para volver a abrirlo
storage-bad-name = ningún archivo puede tener ese nombre
storage-not-text = no es texto UTF-8
storage-other = el sistema dice «{ $message }»

## Saving in the terminal

storage-record-exists = { $file } ya existe; guarda el registro en un archivo nuevo, o añade --resume para seguir con este
storage-record-unwritable = no se puede registrar la partida en { $file }: { $cause }
storage-record-needs-file = --record necesita un archivo y no puede escribir en la salida estándar
storage-resume-needs-file = --resume necesita un archivo y no puede leer la entrada estándar; guarda antes el registro en un archivo
storage-bad-option = { $option } { $value }: { $cause }
storage-every-step-saved = Cada paso se guarda. Si sales, puedes seguir después con:
storage-saved = La partida está guardada. Sigue con:
storage-copy-to-resume = Para seguir, copia esto en un archivo para --resume:
storage-copy-to-keep = No se pudo guardar el registro. Para conservarlo, copia esto en un archivo:
storage-cannot-save = aviso: no se puede guardar la partida: { $cause }. El juego sigue.
storage-cannot-save-to = aviso: no se puede guardar la partida en { $file }: { $cause }. El juego sigue.
storage-browser-full = el almacenamiento de este navegador está lleno
storage-browser-blocked = el almacenamiento de este navegador está bloqueado

## The window's notices. $cause is a clause.

ui-game-title = El jardín loco de Nancy
ui-unsaved = No se pudo guardar la partida: { $cause }. Puedes seguir jugando, pero se perderá cuando salgas.
ui-unsaved-settings = No se pudo guardar ese cambio: { $cause }. Se perderá cuando salgas.
ui-unsaved-album = No se pudo guardar el álbum: { $cause }. Lo nuevo se perderá cuando salgas, a menos que lo guardes en un archivo.
ui-unsaved-room = No se pudo recordar esta sala: { $cause }. Si sales de esta pantalla, tendrán que cederte tu puesto.
ui-unreadable =
    { $what ->
        [settings] No se pudieron abrir tus ajustes: { $cause }.
        [album] No se pudo abrir tu álbum: { $cause }.
        [rooms] No se pudo abrir tu lista de salas en línea: { $cause }.
       *[game] No se pudo abrir tu partida guardada: { $cause }.
    }
ui-kept-as = El archivo queda como { $file }.
ui-left-in-place = Se queda donde está.
ui-not-deleted = No se pudo borrar esa partida: { $cause }.
ui-record-refused = No se puede abrir ese archivo: { $cause }.
ui-missing-letters = Este dispositivo no puede dibujar algunas letras de un nombre, así que se ven como «?». El nombre se guarda tal como se escribió.
ui-chooser-open = Abrir una partida o un álbum
ui-chooser-save =
    { $what ->
        [picture] Guardar esta foto
        [album] Guardar este álbum
       *[game] Guardar partida
    }
ui-chooser-kind = Partidas y álbumes
ui-saved-as =
    { $what ->
        [picture] La foto se guardó como { $path }.
        [album] El álbum se guardó como { $path }.
       *[game] La partida se guardó como { $path }.
    }
ui-not-saved-as =
    { $what ->
        [picture] No se pudo guardar la foto como { $path }: { $cause }.
        [album] No se pudo guardar el álbum como { $path }: { $cause }.
       *[game] No se pudo guardar la partida como { $path }: { $cause }.
    }
ui-no-chooser-to-save =
    { $what ->
        [picture] Este equipo no tiene ventana para elegir archivos, así que la foto se guardó como { $path }.
        [album] Este equipo no tiene ventana para elegir archivos, así que el álbum se guardó como { $path }.
       *[game] Este equipo no tiene ventana para elegir archivos, así que la partida se guardó como { $path }.
    }
ui-no-chooser-to-open = Este equipo no tiene ventana para elegir archivos. Para abrir un registro o un álbum, arrástralo hasta el juego.
ui-no-picture = No se pudo tomar la foto.
ui-bad-link = Ese enlace no funciona: { $cause }.
ui-link-copied = Enlace copiado. Quien lo abra jugará con los mismísimos dados.
ui-link-copied-other-dice = Enlace copiado. Quien lo abra tendrá los mismos jardines y jardineros, pero otros dados.
ui-no-window =
    { $why ->
        [display] no hay pantalla en la que abrir una ventana
        [adapter] no se encontró un adaptador gráfico para dibujar la ventana
        [stopped] el adaptador gráfico dejó de dibujar la ventana
       *[other] no se pudo abrir la ventana ({ $detail })
    }. Aún puedes jugar en la terminal: `nancys-garden text`
ui-graphics-stopped = Los gráficos dejaron de funcionar.

## The web page's loader. The page reads these and ui-game-title itself, so each is plain text on one line.

page-loading = Cargando el juego
page-reload = Recargar
page-missing-file = No se pudo cargar el juego
page-missing-file-advice = No llegó uno de sus archivos. Revisa la conexión y recarga la página.
page-no-webgl = Este navegador no puede dibujar el juego
page-no-webgl-advice = Necesita WebGL2. Activa la aceleración gráfica en los ajustes del navegador, o prueba con otro.
page-context-lost = Se perdió la imagen
page-context-lost-advice = El navegador dejó al juego sin gráficos. Recarga la página para seguir con tu partida guardada.
page-crash = El juego se detuvo
page-crash-advice = Lo siento, algo salió mal. Recarga la página para seguir con tu partida guardada.
page-stalled = La descarga no avanza
page-stalled-advice = Hace rato que no llega nada. Revisa la conexión y luego espera o recarga la página.

## The web page's own dialogs

ui-page-cancel = Cancelar
ui-page-link-title = Copia esto

## What is only read out

ui-said-button = { $label }, botón.
ui-said-cursor-fits = Fila { $row }, columna { $column }. Cabe.
ui-said-cursor-misfit = Fila { $row }, columna { $column }. { $reason }.
ui-said-refused = Lo siento, { $cause }.
ui-said-effects = Efectos: { $level } de { $most }.
ui-said-music = Música: { $level } de { $most }.
ui-said-muted = Sonido desactivado.
ui-said-unmuted = Sonido activado.
ui-said-size = { $side } por { $side }.
ui-said-warning = ¡Cuidado! Con esa flor ya no cabría ningún árbol. Elige otro lugar, o planta otra vez para seguir.
ui-said-undone = Jugada deshecha.
ui-said-redone = Jugada rehecha.
ui-said-roll-taken-back = Tirada anulada.
ui-said-caught-up = Esta partida ha avanzado en otra ventana.
ui-said-looking =
    Estás viendo el jardín de { $name }. { $left ->
        [one] Falta { $left } casilla
       *[other] Faltan { $left } casillas
    }, y { $places ->
        [0] no cabe ningún árbol
        [one] un árbol cabe en { $places } lugar
       *[other] un árbol cabe en { $places } lugares
    }.
ui-said-one-die = Un dado marca { $pips }.
ui-said-seat = Elegiste el puesto de { $name }.

## Buttons and words that several screens share

ok = OK
done = Listo
back = Atrás
close = Cerrar
home = Inicio
menu = Menú
help = Cómo jugar
continue = Continuar
undo = Deshacer
redo = Rehacer
fix-roll = Corregir
hint = Pista
zoom = Zoom
full-screen = Maximizar
page-back = Página anterior
page-forward = Página siguiente
person = Persona
percent = { $percent } %
round = Ronda { $round }
wins = ¡Gana { $name }!
roll-table-cell =
    { $outcome ->
        [tree] Árbol
        [flower] Flor
        [tree-and-flower] Árbol + flor
        [two-flowers] Dos flores
        [two-trees] Dos árboles
       *[rabbit] Conejo
    }

## Home and set-up. $state says whether a choice is the chosen one.

home-together = Jugar juntos
home-last-game = Último juego
home-game-of = { $title }: { $names }
home-turn-of = Turno de { $name } · ronda { $round }
set-up-who-is-this = ¿Quién es?
set-up-which = ¿Qué juego?
set-up-play = Jugar
set-up-race = Carrera
set-up-team = Gana al conejo
set-up-rabbit =
    { $rabbit ->
        [sleepy] Dormilón
        [greedy] Glotón
       *[hungry] Comilón
    }
set-up-bites = { $choice }: el conejo gana con el mordisco número { $bites }
set-up-little = Pequeño jardinero
set-up-little-in-race = { $choice }. Una valla frena al conejo, y un árbol sin sitio se vuelve flor
set-up-little-in-team = { $choice }. Un árbol sin sitio se vuelve flor
set-up-face = Elige una cara
set-up-help =
    { $help ->
        [fence] con valla
        [seedlings] con brotes
       *[head-start] con ventaja
    }
set-up-add = Añadir jardinero
set-up-rename = Nombre de { $name }
set-up-remove = Quitar a { $name }
set-up-seat =
    { $level ->
        [easy] { $name }: { $creature }, robot fácil
        [medium] { $name }: { $creature }, robot medio
        [hard] { $name }: { $creature }, robot difícil
       *[none] { $name }: { $creature }, persona
    }
set-up-computer =
    { $level ->
        [easy] Robot fácil
        [medium] Robot medio
       *[hard] Robot difícil
    }
set-up-choice =
    { $state ->
        [chosen] { $choice }, en uso
        [taken] { $choice }, intercambiar con quien la tiene
       *[free] { $choice }
    }
set-up-preset =
    { $preset ->
        [quick] Rápido
        [family] Familia
       *[long] Largo
    }
set-up-minutes = { $minutes } min
set-up-preset-spoken = { $preset }: { $side } por { $side }
set-up-smaller = Reducir jardín
set-up-larger = Ampliar jardín
set-up-real-dice-on = Dados: míos
set-up-real-dice-off = Dados: app
set-up-ponds = Agua
set-up-dig = Toca para poner agua
set-up-square =
    { $state ->
        [pond] Fila { $row }, columna { $column }: estanque
       *[soil] Fila { $row }, columna { $column }: tierra
    }
set-up-no-pond = Ahí no puede ir un estanque: { $cause }.
set-up-fence-on = Valla: sí
set-up-fence-off = Valla: no
set-up-seedlings-on = Brotes: sí
set-up-seedlings-off = Brotes: no
head-start-none = Ventaja: un paso es más o menos un turno
head-start-saves = Ventaja: ahorra unos { $turns } turnos
head-start-working = Ventaja: calculando…
head-start-less = Un paso menos. { $now }
head-start-more = Un paso más. { $now }

## The roll-off

roll-off-title = ¿Quién empieza?
roll-off-everyone = Todos tiran…
roll-off-rule = Si dos totales empatan, volvemos a tirar
roll-off-clash = ¡Empate a { $total }! Otra vez
roll-off-same = { $name } sacó lo mismo que { $other }
roll-off-again = Y otra vez, y otra…
roll-off-restarts =
    { $restarts ->
        [one] { $restarts } empate en total
       *[other] { $restarts } empates en total
    }
roll-off-first = ¡Empieza { $name }!
roll-off-highest =
    { $restarts ->
        [0] Empieza quien saca más
        [one] La tirada más alta, tras { $restarts } empate
       *[other] La tirada más alta, tras { $restarts } empates
    }

## The play screen

play-turn-of = Turno de { $name }
play-garden-of = Jardín de { $name }
play-roll = Tirar
play-plant = Plantar
play-give = Regalar
play-gift-for = ¡Un regalo para { $name }!
play-became-flower = El árbol se vuelve flor
play-where = ¿Dónde lo ponemos?
play-not-here = Aquí no cabe
play-warning = ¡Ojo! No cabría un árbol
play-wide-view = Todos los jardines a la vez
lesson-goal = Gana quien llena antes su jardín
lesson-team-goal = Llena todos los jardines
lesson-skip = Saltar la lección
play-enter-dice = Anotar dados
play-roll-the-dice = Tira los dados
play-roll-your-own = Tira tus dos dados
play-rolled = { $name } sacó { $total }
play-places-fit =
    { $places ->
        [one] { $places } opción
       *[other] { $places } opciones
    }
play-tap-again = Toca otra vez y planta
play-good-place = Un buen lugar
play-turn-lost = No cabe: turno perdido
play-full-in =
    { $rounds ->
        [one] Lleno en { $rounds } ronda
       *[other] Lleno en { $rounds } rondas
    }
play-seat =
    { $left ->
        [one] Jardín de { $name }, falta { $left } casilla
       *[other] Jardín de { $name }, faltan { $left } casillas
    }
turn-choosing = Eligiendo lugar
turn-planted =
    { $outcome ->
        [tree] Plantó un árbol
        [tree-and-flower] Plantó árbol y flor
        [two-flowers] Plantó dos flores
        [two-trees] Plantó dos árboles
       *[flower] Plantó una flor
    }
turn-no-room =
    { $item ->
        [flower] No cabe una flor
       *[tree] No cabe un árbol
    }
turn-room-for-one =
    { $item ->
        [flower] Solo cabe una flor
       *[tree] Solo cabe un árbol
    }
turn-half-lost =
    { $item ->
        [flower] La flor sí, el árbol no
       *[tree] El árbol sí, la flor no
    }
turn-rabbit-wakes = El conejo se despierta
turn-nibbled =
    { $item ->
        [flower] El conejo mordió una flor
       *[tree] El conejo mordió un árbol
    }
turn-found-nothing = El conejo no comió
turn-gave = Hizo un regalo
turn-fenced-out = ¡La valla aguantó!

## The results, the replay and the review

results-replay = Repetición
results-picture = Foto
results-winner-spoken =
    { $wins ->
        [0] ¡Gana { $name }!
        [one] ¡Gana { $name }! Lleva { $wins } victoria.
       *[other] ¡Gana { $name }! Lleva { $wins } victorias.
    }
results-award-spoken =
    { $wins ->
        [0] { $name }: { $title }. { $detail }.
        [one] { $name }: { $title }. { $detail }. Lleva { $wins } victoria.
       *[other] { $name }: { $title }. { $detail }. Lleva { $wins } victorias.
    }
results-feast = ¡Qué festín!
results-review = Repaso
results-save = Guardar
results-share = Enviar
results-again = Otra
results-onwards = Seguir
results-tour = Paseo
results-step-down = { $name } tendrá un paso menos la próxima vez.
results-not-counted = Viene de un enlace o archivo: no va al álbum.
results-tie = También lleno: { $names }. Pero { $name } va antes en la ronda.
results-away = Sin conexión: { $names }.
results-waiting = Esperando para jugar: { $names }.
even-up = Igualar
even-up-rule = Dos derrotas seguidas dan un paso de ventaja. Una victoria quita uno.
even-up-little-rule = Un pequeño jardinero tiene valla, y el árbol que no cabe se vuelve flor.
even-up-for = { $name }. { $head_start }
replay = Repetición
replay-start = Inicio
replay-play = Ver
replay-pause = Pausa
replay-back = Un paso atrás
replay-next = Avanzar
replay-end = Fin
review-title = ¿Fue suerte?
review-previous = Jardinero anterior
review-next = Próximo jardinero
review-working = Calculando… { $percent } %
review-exact = Comparado con el juego perfecto
review-estimates = Estimado: exacto hasta 16 casillas de tierra
review-no-regret = Nada que lamentar
review-move-played = Jugada
review-move-better = Mejor
review-spoken = { $answer } Estrellas, de un total de tres: { $luck } por la suerte y { $skill } por el buen ojo al plantar.
review-spoken-move = { $review } Había una jugada mejor en la ronda { $round }. { $reason }.
review-luck = Suerte
review-skill = Buen ojo
review-figures = Las cifras
review-one-move = Una jugada de la ronda { $round }
review-try-again = Reintentar
review-watch = Verla
review-fills-sooner = Llena antes el jardín
review-mended = ¡Sí! { $reason }
review-not-mended = Hay un lugar mejor
review-short-answer =
    { $answer ->
        [won-by-dice] Sí, { $name } ganó con más suerte que su rival más fuerte.
        [won-by-less-bad-luck] Sí, { $name } ganó con menos mala suerte que su rival más fuerte.
        [won-by-planting] No, { $name } ganó porque plantó mejor que su rival más fuerte.
        [won-by-smaller-slips] No, { $name } ganó porque falló menos que su rival más fuerte.
        [won-by-both] En parte: { $name } ganó con más suerte y plantando mejor.
        [won-by-less-trouble] En parte: { $name } ganó con menos mala suerte y menos despistes.
        [won-by-head-start] No, { $name } ganó gracias a la ventaja.
        [won-by-fence] No, { $name } ganó gracias a la valla.
        [won-by-seedlings] No, { $name } ganó gracias a los brotes.
        [won-by-seedlings-and-fence] No, { $name } ganó gracias a los brotes y la valla.
        [won-by-bites] Sí, con los mismos dados, { $name } ganó por dónde mordió el conejo.
        [won-by-fit] En parte: los mismos dados encajaron mejor en el jardín de { $name }.
        [won-by-going-first] Sí, { $name } ganó porque le tocó empezar.
        [planted-well] Sí: { $name } plantó bien, pero quien ganó tuvo más suerte.
        [dice-would-help] Bastante: { $name } tuvo menos suerte que quien ganó.
        [had-worse-luck] Bastante: { $name } tuvo aún menos suerte que quien ganó.
        [places-would-help] Esta vez no: { $name } llegaría más lejos con mejores lugares.
        [lucky-but-outdone] En parte: { $name } tuvo suerte, pero quien ganó tuvo más, y mejor ojo.
        [lost-to-head-start] No, quien ganó superó a { $name } gracias a la ventaja.
        [lost-to-fence] No, quien ganó superó a { $name } gracias a la valla.
        [lost-to-seedlings] No, quien ganó superó a { $name } gracias a los brotes.
        [lost-to-seedlings-and-fence] No, quien ganó superó a { $name } con brotes y valla.
        [lost-to-bites] Sí: { $name } tuvo los mismos dados, pero el conejo mordió otras casillas.
        [lost-to-fit] En parte: { $name } tuvo los mismos dados, pero encajaban en otros lugares.
        [lost-to-going-first] Sí: { $name } estaba igual de cerca, pero quien ganó jugaba antes.
       *[both-would-help] En parte: { $name } necesitaba más suerte y algún lugar mejor.
    }
review-dice-fitted = Los dados encajaron: { $turns } turnos menos que el promedio
review-dice-did-not-fit = Los dados no encajaron: { $turns } turnos más que el promedio
review-question-and-answer = ¿Fue suerte? { $answer }
chart-title = Casillas plantadas, ronda a ronda
chart-start = Inicio
chart-chances = Probabilidad de ganar, turno a turno
chart-turning-point = Momento clave: ronda { $round }
chart-working = Calculando probabilidades…

## Dialogs. $names is a list of gardeners, and $progress is saved-progress.

notice-title = Nancy te avisa
name-title = ¿Cómo se llama?
name-limit = Hasta { $most } caracteres.
dice-title = ¿Qué sacaste?
dice-pick = Elige un dado en cada fila
dice-face =
    { $die ->
        [1] Primer dado: { $pips }
       *[other] Segundo dado: { $pips }
    }
saved-games = Mis partidas
saved-progress = Ronda { $round }, { $side } × { $side }
saved-progress-in = Ronda { $round }: { $garden }
saved-continue = Continuar: { $names }. { $progress }
saved-delete-game = Borrar la partida de { $names }
saved-delete-title = ¿Borrar esta partida?
saved-delete-question = { $names }. { $progress }. No se podrá recuperar.
saved-room-title = ¿Borrar una?
saved-room-question = Ya hay { $most } partidas sin terminar. Para empezar otra, hay que borrar la más antigua: { $names }. { $progress }.
saved-keep = Dejarla
saved-delete = Borrarla
saved-download = Descargar
saved-damaged = Descargar partida dañada { $number }
saved-go-on-title = ¿Continuar?
saved-go-on-question = Esta partida de { $names } ya está empezada. { $progress }.
saved-afresh = Reiniciar
menu-with-seed = Menú · Clave { $seed }
menu-effects = Efectos
menu-effects-down = Bajar los efectos
menu-effects-up = Subir los efectos
menu-music = Música
menu-music-down = Bajar la música
menu-music-up = Subir la música
menu-speed = Ritmo
menu-speed-name =
    { $speed ->
        [fast] Ágil
        [instant] Máximo
       *[normal] Normal
    }
menu-speed-choice =
    { $speed ->
        [fast] Ritmo ágil
        [instant] Ritmo máximo
       *[normal] Ritmo normal
    }
menu-speed-chosen =
    { $speed ->
        [fast] Ritmo ágil, elegido
        [instant] Ritmo máximo, elegido
       *[normal] Ritmo normal, elegido
    }
menu-mute = Mudo
menu-auto-roll = Tirada automática
menu-reduced-motion = Menos movimiento
menu-switch =
    { $state ->
        [on] { $label }: sí
       *[off] { $label }: no
    }
menu-open = Abrir archivo
menu-save = Guardar

## Help

help-goal = Gana quien llena antes su jardín. El camino muestra quién va delante.
help-roll = En tu turno, tira dos dados. El total dice qué plantar.
help-sizes = Una flor ocupa una casilla. Un árbol ocupa cuatro, dos por dos.
help-plant = Haz clic en un lugar para plantar. En pantalla táctil, tócalo dos veces.
help-no-room = Lo que no cabe se pierde: ¡deja espacio para los árboles!
help-rabbit = Si te sale el conejo, se come una casilla de tu jardín.
help-team-goal = Todos ganan si llenan los jardines antes que el conejo sus platos.
help-team-no-room = Lo que no cabe se regala. Un árbol sin sitio se vuelve flor.
help-team-rabbit = Cada mordisco del conejo llena un plato. Un jardín lleno está a salvo.
help-got-it = ¡Listo!
help-rules = Las reglas
help-keys = Teclas
key-enter = Enter, Espacio
key-presses = Tirar, plantar o pulsar
key-arrows = Flechas
key-moves = Mover el cursor o el foco
key-tab = Tab
key-next = Otro botón
key-escape = Esc
key-back = Menú o atrás
key-undo = Deshacer, rehacer
key-zoom = Zoom en jardín grande
key-mute = Con o sin sonido
key-spoken = { $key }: { $effect }.

## A server's refusals. Players read most of them, and the authors of scripts the rest.

no-because = Eso no se puede hacer: { $cause }.
no-malformed = Ese mensaje no está en el protocolo: { $detail }.
no-too-large = Un mensaje puede tener como máximo { $most } bytes.
no-hello = Un socket empieza con un solo hello, que indica una sala o abre una.
no-at = Ese comando necesita el at del estado de la sala.
no-dice = En esta sala se juega con dados reales, así que cada tirada necesita sus dados.
no-token = Eso necesita un token: 32 dígitos hexadecimales que tú inventas y guardas.
no-old-client = Este juego y ese servidor tienen versiones distintas. Actualiza el más antiguo.
no-other-origin = Una página de otro sitio no puede usar este servidor. Detrás de un proxy, dale al servidor su --public-url.
no-such-room = No hay ninguna sala con esas letras. Puede que se haya cerrado.
no-such-album = No hay ningún álbum con esa clave.
no-such-route = El servidor no conoce esa petición.
no-such-seat = Nadie ocupa ese puesto. Puede que esa persona se haya ido.
no-seats-full = Los { $most } puestos están ocupados.
no-watchers-full = En esta sala no cabe más público.
no-log-full = En esta sala ya se ha jugado todo lo que se puede. Abre una nueva.
no-server-full = El servidor está lleno. Prueba otra vez en un rato.
no-garden-too-large = En línea, un jardín mide como máximo { $most } × { $most }.
no-started = La partida ya empezó. Puedes mirar y unirte a la siguiente.
no-team-at-once = En equipo hay regalos, así que siempre se juega por turnos.
no-host-only = Solo quien dirige la sala puede hacer eso.
no-not-your-seat = Para eso necesitas tu propio puesto.
no-not-away = Eso solo vale para el puesto de alguien que no está o que hace esperar a los demás.
no-not-open = Quien dirige la sala no ha cedido ese puesto.
no-not-a-bot = Solo los robots tienen nivel.
no-not-your-turn = No es tu turno.
no-not-local = Este servidor solo responde a su propia red. Quien lo maneja puede cambiarlo con --listen.
no-nothing-to-undo = Solo puedes deshacer tu última jugada, y solo hasta la siguiente tirada.
no-stale = La partida ha avanzado desde entonces.
no-too-many-messages = Son demasiados mensajes a la vez. Más despacio.
no-too-many-rooms = Se abrieron demasiadas salas desde tu red. Espera un minuto.
no-too-many-guesses = Se probaron demasiadas letras equivocadas desde tu red. Espera un minuto.
no-too-many-sockets = Hay demasiados dispositivos conectados desde tu red.
no-unavailable = El servidor no puede guardar nada en este momento. Prueba otra vez.
no-damaged = Esta sala está dañada y no se puede abrir.
no-restarting = El servidor se está reiniciando.
no-replaced = Tienes esta sala abierta en demasiadas ventanas, así que esta salió de ella.
no-unknown-name = Este servidor no conoce el nombre de esa dirección. Quien lo maneja puede indicarlo con --public-url.
no-upgrade = Esa dirección solo acepta un WebSocket. Un proxy delante del servidor debe reenviar la cabecera Upgrade.
cause-not-a-link = el enlace de un servidor se parece a http://192.168.1.5:8080
cause-already-hosting = otra copia del juego ya hace de anfitrión
cause-not-a-domain = un dominio es un nombre público como garden.example.org, sin puerto ni carpeta
cause-no-family-key = el enlace de un álbum termina con #album= y su clave
cause-local-link = esa dirección solo funciona en este wifi
cause-other-rules = una de sus jugadas va contra las reglas
cause-not-a-code = el código de una sala tiene { $letters } letras, sin vocales ni números
cause-incomplete-link = hace falta el enlace completo de la sala, que termina en ?room= y sus letras

## Starting a server

serve-listening = Escuchando en { $address }
serve-also = También en { $address }
serve-scan = Abre { $address } en cada dispositivo, o escanea esto:
serve-no-site = Este servidor no tiene sitio web, así que solo puede usarlo el juego de escritorio. Inícialo con scripts/serve, o indícale --site.
serve-how-to-stop = Ctrl-C detiene el servidor. Sus salas se conservan.
serve-no-folder = no se puede usar la carpeta de datos, así que indica un archivo con --database: { $cause }
serve-other-database = --database necesita un archivo, o una URL que empiece por postgres://
serve-not-a-site = { $folder } no es el sitio compilado: no tiene index.html
serve-cannot-listen = no se puede escuchar en { $address }: { $cause }. Elige otra dirección con --listen
serve-cannot-store = no se pueden guardar las salas en { $place }: { $cause }
serve-later-schema = { $place } está en la versión { $found }, de una edición más nueva. Esta conoce la versión { $known }
serve-in-use = otro servidor está usando { $place }. Detenlo, o dale a este otro archivo con --database
serve-local-only = Solo se responde a los dispositivos de la red local. Cualquiera que esté en ella puede unirse, así que usa una red de confianza.
serve-everyone = Se responde a cualquiera que llegue a esta dirección. Fuera de casa, ponle HTTPS delante.
serve-local-link = Esta dirección solo funciona en esta red. Para alguien que esté lejos, usa --domain, o un túnel y --public-url.
serve-certifying = Se responde a cualquiera en cuanto haya un certificado para { $domain }. El registro dirá cuándo.
serve-no-certificate = no se puede obtener un certificado: { $cause }

## Playing online

reaction-wave = ¡Hola!
reaction-heart = ¡Me gusta!
reaction-laugh = ¡Ja, ja!
reaction-wow = ¡Guau!
reaction-clap = ¡Muy bien!
online-title = En línea
online-about = Cada cual juega en su dispositivo, en la misma casa o muy lejos.
online-elsewhere = Las salas están en la página del servidor, que tiene su propio álbum.
online-needs-server = Para jugar en línea, pide el enlace a quien maneja el servidor de tu familia.
online-open = Abrir sala
online-open-seats = ¿Quién eres tú?
online-join = Ir a una sala
online-other-server = Otro servidor
online-return = Volver a { $room }
online-code-title = ¿Qué sala?
online-code-help = Escribe sus seis letras o pega su enlace.
online-server-title = ¿Qué servidor?
online-server-help = Pega su enlace, como http://192.168.1.5:8080
online-bad-address = Revísalo: { $cause }.
online-bad-certificate = El certificado del servidor no es de confianza. Revisa el enlace y la fecha de este dispositivo. Seguiremos intentándolo.
online-connecting = Buscando la sala…
online-unreachable = El servidor no responde. Revisa el enlace y el wifi. Seguiremos intentándolo.
online-reconnecting = Reconectando…
online-refused = No se puede mostrar la partida de esta sala: { $cause }.
online-join-in = ¡Únete!
online-copy = Copiar link
online-copied = Enlace de la sala copiado. Envíaselo a los demás.
online-not-copied = No se pudo copiar el enlace. Es { $link }
online-take-seat = Participar
online-add-bot = Robot
online-leave = Salir
online-leave-title = ¿Salir de la sala?
online-leave-question = Dejas tu puesto. Si hay una partida, un robot la termina por ti.
online-game = { $way }. { $shape }
online-waiting-for-more = Esperando a alguien más
online-waiting-for = { $name } iniciará la partida
online-waiting-for-host = La partida empezará pronto
online-change = Cambiar
online-room = La sala
online-your-turn = ¡Te toca! El jardín loco de Nancy
online-away = { $name } no está
online-away-kept = { $name } no está. Su puesto se guarda, y quien dirige la sala puede poner un robot de suplente.
online-away-choice = { $name } no está. Puedes esperar, poner un robot de suplente o ceder el puesto a otro dispositivo.
online-stood-in = { $name } no está, y un robot juega en su lugar.
online-seat-open = Ya se puede jugar como { $name } desde cualquier dispositivo de esta sala.
online-seat-next = Juegas en la próxima partida
online-seat-claimed = { $name } juega ahora desde otro dispositivo.
online-seat-removed = { $name } ya no tiene puesto en esta sala.
online-stand-in = Suplente
online-hand-over = Ceder
online-claim = Soy yo
online-claim-seat = Soy { $name }
online-go-on = ¿Seguir?
online-said-here = { $name } está aquí.
online-said-connected = Volvió la conexión.
online-said-reaction = { $name }: { $reaction }
online-watch = ¡Ven a ver!
online-blocked = El servidor responde, pero la conexión del juego no logra pasar. Quien lo maneja debería revisar su proxy. Seguiremos intentándolo.
online-watching = Mirando
party-at-once = Todos a la vez
party-in-turn = Por turnos
party-you = Tú
party-done = ¡Listo!
party-said-done = Tu turno ha terminado. Esperando a { $names }.
online-ask-seat = Me apunto
online-idle = Esperando a { $name }
online-idle-choice = { $name } lleva un rato sin responder. Puedes esperar, poner un robot de suplente o ceder el puesto a otro dispositivo.
online-left = { $name } se fue, y un robot juega en su lugar hasta el final.
online-stay = Ahora no
online-give-up = Terminar
online-give-up-title = ¿Terminar la partida?
online-give-up-question = Se acaba para todo el mundo, no gana nadie y se vuelve a los puestos.
online-carry-on = Seguir
online-carry-on-title = ¿Seguir aquí?
online-carry-on-question = No responde nadie que tenga puesto. Puedes seguir esta partida desde aquí, solo en este dispositivo. La sala queda como está.

## Hosting in the window, and inviting someone far away

hosting-phones = Jugar con móviles
hosting-about = Los móviles de este wifi escanean un código. Este equipo hace el resto.
hosting-no-site = Los móviles necesitan la carpeta site, junto al programa. En el código fuente del juego, esta orden crea lo que necesitan: scripts/web build
hosting-failed = Este equipo no puede ser el anfitrión: { $cause }.
hosting-no-phone = ¿Ningún móvil? Usa este wifi, no el de invitados, y permite el juego en el cortafuegos.
far-title = ¿Lejos?
far-wifi-only = Solo este wifi
far-local-link = Este enlace solo funciona en este wifi. Para invitar a otros, pulsa «¿Lejos?» en una sala.
far-how = El enlace de esta sala solo funciona en este wifi. Para alguien que esté lejos, el equipo anfitrión necesita un túnel o un dominio. Su README.txt explica los pasos.
far-how-here = El enlace de esta sala solo funciona en este wifi. Para alguien que esté lejos, abre un túnel hacia { $address } y escribe la dirección pública que te dé. README.txt explica los pasos.
far-through = Los enlaces pasan por { $address }. Funcionan en cualquier lugar mientras ese túnel siga abierto.
far-enter = Dirección pública
far-tunnel-help = Pega la dirección del túnel, o déjala vacía para no usar ninguno.

## The family’s album on a server

family-title = En cada dispositivo
family-this-computer = este equipo
family-offer = Un servidor ({ $server }) puede guardar este álbum, con sus nombres y partidas, para que esté al día en todos los dispositivos de tu familia. Solo lo abre su enlace.
family-no-server = Un servidor puede guardar un álbum para todos los dispositivos de tu familia. Si ya hay uno, escribe su enlace. «Jugar con móviles», en un ordenador, crea uno.
family-keep = Guardarlo ahí
family-enter = Poner enlace
family-link-help = Pega el enlace del álbum de tu familia.
family-asking = Buscando el álbum…
family-in-step = Escanéalo con cada dispositivo de la familia. Quien lo tenga puede ver y cambiar el álbum.
family-in-step-nearby = Escanéalo con cada dispositivo de la familia, solo en este wifi. Quien lo tenga puede ver y cambiar el álbum.
family-key-unsaved = La clave nueva no se puede guardar aquí, así que el álbum espera. Haz sitio en este aparato.
family-unreachable = El servidor no responde. Este dispositivo conserva su álbum y se pondrá al día más tarde.
family-missing = El álbum familiar tiene una clave nueva o ya no está en su servidor. Este dispositivo conserva el suyo. Para ponerte al día, vuelve a escanear el código.
family-copied = Enlace del álbum copiado. Dáselo solo a la familia.
family-new-key = Clave nueva
family-new-key-question = El enlace antiguo dejará de funcionar. Los demás dispositivos tendrán que escanear el nuevo.
family-delete-question = El servidor olvida el álbum familiar. Cada dispositivo conserva lo que tiene.
family-stop = Parar aquí
family-stop-question = Este dispositivo conserva lo que tiene y deja de ponerse al día con los demás.
family-join-title = ¿De la familia?
family-join-question = Si es así, el álbum de este dispositivo va al servidor de la familia ({ $server }) y los dos álbumes se unen. Una visita no envía ni ve nada.
family-switch-question = Este dispositivo ya sigue un álbum familiar. Con Sí lo deja y envía todo su contenido al nuevo ({ $server }).
family-yes = Sí, familia
family-no = No, visita
family-save-question = Un navegador puede borrar sus datos, y tus últimas partidas solo están aquí. ¿Guardar el álbum en un archivo?
family-icon-question = Este icono empieza con un álbum vacío. Escribe el enlace de tu familia, o guarda el álbum en el navegador y ábrelo aquí.

## Nancy’s voice, and gamepads

speech-title = La voz de Nancy
speech-now =
    { $talk ->
        [off] Nancy habla: nunca
        [little] Nancy habla: a los peques
       *[everything] Nancy habla: todo
    }
speech-name =
    { $talk ->
        [off] Nunca
        [little] A los pequeños jardineros y al pulsarla
       *[everything] Todo, para jugar de oído
    }
speech-help = Pulsa a Nancy y te dirá qué hacer. En una sala basta con un aparato en cada lugar.
speech-no-voice = Este aparato no tiene voz propia en español, así que Nancy calla. Añade una en sus ajustes de voz.
speech-no-service = Este aparato no tiene voces propias, así que Nancy calla. En Linux, instala speech-dispatcher y espeak-ng.
key-nancy = Preguntar a Nancy
pad-not-yours = Le toca a { $name }, con otro mando.
pad-cannot-type = Para esto hace falta un teclado o una pantalla táctil.
pad-or-type = Para escribir un nombre, pulsa una tecla o toca la pantalla.

## What Nancy says aloud, to a child who cannot read: short, warm and a little daft. Any three ways will do for $take.

nancy-hello = ¡Hola, rabanito! Púlsame cuando quieras.
nancy-turn =
    { $take ->
        [0] ¡{ $name }, te toca! ¡Tira los dados!
        [1] ¡Despierta, { $name }! ¡Agita esos dados!
       *[2] ¡Aquí llega { $name }! ¡Tira, calabacita!
    }
nancy-cry =
    { $take ->
        [0] ¡Ooh!
        [1] ¡Por mis botas!
       *[2] ¡Lombrices locas!
    }
nancy-rolled =
    { $outcome ->
        [tree] ¡Un árbol grande!
        [flower] ¡Una flor!
        [tree-and-flower] ¡Un árbol y una flor!
        [two-flowers] ¡Dos flores!
        [two-trees] ¡Dos árboles grandes!
       *[rabbit] ¡Que viene el conejo!
    }
nancy-gift =
    { $take ->
        [0] ¡Un regalo para { $name }! ¡Qué detalle!
        [1] En casa no cabe, ¡así que es un regalo para { $name }!
       *[2] ¡Entrega especial para { $name }!
    }
nancy-no-room = ¡Vaya! Para eso no hay sitio.
nancy-bite =
    { $take ->
        [0] ¡Ñam, ñam! ¡Conejo descarado!
        [1] ¡Eh! ¡Eso no era ensalada!
       *[2] Mordisquito. No pasa nada, ¡ya crecerá otra cosa!
    }
nancy-no-bite =
    { $take ->
        [0] ¡Ja! ¡El conejo se queda sin cena!
        [1] ¡Hoy no, orejotas!
       *[2] ¡Nada que roer! ¡A casa a saltitos!
    }
nancy-won = ¡{ $name } ha llenado su jardín! ¡Hurra, me quito el sombrero!
nancy-team-won = ¡Todos los jardines están llenos! ¡Lo logramos! ¡Besaría un repollo!
nancy-rabbit-won = El conejo está lleno y tiene mucho sueño. ¿Probamos otra vez?
nancy-award = Una escarapela para { $name }: ¡{ $title }!
nancy-plant =
    { $item ->
        [flower] ¡Pulsa una casilla brillante para plantar tu flor!
       *[tree] ¡Busca cuatro casillas vacías juntas y planta tu árbol!
    }
nancy-real-dice = Tira tus propios dados y pulsa los que sean iguales.
nancy-wait = Ahora juega { $name }. ¡Vamos a mirar!
nancy-away = Esperamos a { $name }. ¿Se habrá perdido en el cobertizo? ¡Pregunta a un mayor!
nancy-back = ¡Ahí estás, { $name }!
nancy-looking = Solo estamos curioseando. Pulsa el botón grande para volver.
nancy-replay = Aquí va toda la partida otra vez. ¡Siéntate y mira!
nancy-dialog = Elige lo que quieras. Con la crucecita vuelves atrás.
nancy-home = ¡Hola, hola! Elige una puerta. ¡La primera es para jugar juntos!
nancy-set-up = ¿Quién juega? ¡Elige las caras y un jardín, y pulsa el gran botón rojo!
nancy-tour = ¡Sigue mis piedras! Pulsa un jardín y te echo una carrera.
nancy-album = Aquí están todos tus jardines y escarapelas. ¡Míralos bien!
nancy-online = Abre una sala para tus amigos o entra en la suya. ¡Pide ayuda a un mayor!
nancy-take-a-seat = ¡Hay sitio para ti! Pulsa el botón grande y dime tu nombre.
nancy-lobby = Esperamos a que lleguen todos. ¡Y luego, a jugar!
nancy-roll-off = ¿Quién empieza? ¡Que lo digan los dados!
nancy-results = ¡Qué jardines tan bonitos! Pulsa el botón grande para seguir jugando.
nancy-review = Así fue la carrera. Pulsa una cara para ver más.
