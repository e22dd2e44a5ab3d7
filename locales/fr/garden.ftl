### Model-translated from locales/en/garden.ftl. docs/languages.md says how to correct it.

## This language

language-name = Français
language-voices = fr-FR fr
decimal = { $whole },{ $fraction }

## Choosing a language

language-title = Langue
language-in-other-words =
    { $tag ->
        [zh] Chinois
       *[other] { $tag }
    }
language-no-font = Cet ordinateur n’a pas de police pour cette langue. Installes-en une, comme Noto Sans CJK pour le chinois, puis relance le jeu.
language-not-fetched = Impossible de télécharger cette langue. Vérifie ta connexion, puis choisis-la de nouveau.
cause-language = la langue se choisit parmi { $tags }

## Why a value or a move is refused. A cause is a whole clause that follows a colon, or "Sorry,".

cause-name-empty = un nom doit avoir au moins un caractère
cause-name-too-long = un nom a { $most } caractères au plus, et celui-ci en a { $length }
cause-name-control = un nom ne peut pas contenir de caractère de contrôle ({ $code })
cause-name-invisible = un nom doit avoir au moins un caractère visible
cause-name-taken = deux jardiniers s’appellent { $name } ; il faut un nom différent pour chacun
cause-seat-count = il faut de { $fewest } à { $most } jardiniers pour une partie, pas { $count } ; seul, on ne joue que contre le lapin
cause-size = la taille d’un jardin est un nombre entier de { $least } à { $most }
cause-seed = un numéro de tirage est un nombre entier de 0 à { $most }
cause-level = le niveau d’un robot est easy, medium ou hard
cause-face = un personnage est ladybird, frog, hedgehog, duck, bee, snail, fox, mouse, mole ou owl, ou bien nancy pour un robot
cause-face-taken = deux jardiniers ont le personnage { $face } ; il en faut un différent pour chacun
cause-face-nancy = seul un robot peut avoir le personnage nancy, et { $name } est une personne
cause-face-stray = le personnage { $face } n’est à personne ; indiques-en un au plus, juste après son jardinier ou son robot
cause-die = un dé va de 1 à 6 et ne peut pas faire { $pips }
cause-total = le total de deux dés va de 2 à 12
cause-square = la case { $at } est hors du jardin
cause-map-size =
    { $rows ->
        [one] il a { $rows } ligne, mais la taille d’un jardin est un nombre entier de { $least } à { $most } ; sépare les lignes par /, comme dans ---/-f-/---
       *[other] il a { $rows } lignes, mais la taille d’un jardin est un nombre entier de { $least } à { $most } ; sépare les lignes par /, comme dans ---/-f-/---
    }
cause-map-ragged =
    { $found ->
        [one] la ligne { $row } a { $found } case, mais il en faut { $rows } dans un jardin de { $rows } lignes
       *[other] la ligne { $row } a { $found } cases, mais il en faut { $rows } dans un jardin de { $rows } lignes
    }
cause-map-letter = { $letter } n’est pas une case : écris - pour une case vide, f pour une fleur, t pour un bout d’arbre et o pour une mare
cause-map-planted = au départ, un jardin n’a que de la terre et des mares, alors écris seulement - et o
cause-off-grid =
    { $item ->
        [flower] une fleur en { $at } serait hors du jardin
       *[tree] un arbre en { $at } dépasserait du jardin
    }
cause-taken = la case { $at } est déjà prise
cause-pond = la case { $at } est une mare
cause-fenced = la clôture arrête le lapin, qui ne mange donc rien
cause-pond-off-grid = la mare en { $at } est hors du jardin
cause-too-little-soil = il faut garder au moins { $least } cases de terre, et il en resterait { $soil }
cause-head-start-fills = elle remplirait le jardin
cause-head-start-turns = une avance est un nombre entier de tours, par exemple 2
cause-head-start-too-large = cette avance est trop grande : dans ce jardin, le maximum est { $most }
cause-advantage-stray = une clôture, des semis, little ou une avance valent pour une seule place ; indique-les une fois, juste après son jardinier ou son robot
cause-little-computer = seule une personne peut être un petit jardinier ; un robot peut avoir des semis et une clôture
cause-rabbit = le lapin est sleepy, hungry, greedy ou un nombre de bouchées de 1 à { $most }
cause-size-and-garden = indique une taille ou un jardin, pas les deux
cause-day = une date commence par l’année, par exemple 2026-12-25
cause-daily-and-more = le jardin du jour accepte un jardinier au plus, sans robot, taille, jardin, numéro de tirage, vrais dés, équipe ni variante
cause-no-match = aucune partie n’a commencé
cause-roll-first = il faut lancer les dés avant de planter
cause-plant-first = il reste quelque chose à planter
cause-already-won = la partie est déjà gagnée
cause-no-rabbit = ce lancer ne fait pas venir le lapin
cause-nothing-there = le lapin n’a rien à manger sur la case { $at }
cause-too-large-to-review = le bilan est proposé pour les jardins jusqu’à { $most } × { $most }, et ceux-ci font { $side } × { $side }
cause-no-team-review = le bilan n’est proposé que pour une course, et cette partie se joue en équipe

## Refusals that stand alone

misfit-off-grid =
    { $item ->
        [flower] Une fleur en { $at } serait hors du jardin
       *[tree] Un arbre en { $at } dépasserait du jardin
    }
misfit-taken = La case { $at } est prise
misfit-pond = La case { $at } est une mare
name-empty = Un nom doit avoir au moins un caractère
name-too-long = Un nom a { $most } caractères au plus, et celui-ci en a { $length }
name-control = Pas de caractère de contrôle dans un nom ({ $code })
name-invisible = Un nom doit avoir au moins un caractère visible
name-taken = Deux jardiniers s’appellent { $name } ; il faut un nom différent pour chacun

## Gardeners

level =
    { $level ->
        [easy] Facile
        [medium] Moyen
       *[hard] Fort
    }
creature =
    { $creature ->
        [ladybird] Coccinelle
        [frog] Grenouille
        [hedgehog] Hérisson
        [duck] Canard
        [bee] Abeille
        [snail] Escargot
        [fox] Renard
        [mouse] Souris
        [mole] Taupe
        [owl] Hibou
       *[nancy] Nancy
    }
bot-title =
    { $level ->
        [easy] { $name } (robot facile)
        [medium] { $name } (robot moyen)
       *[hard] { $name } (robot fort)
    }

## The dice. $dice is a sum such as 3 + 4 = 7, and $totals a list such as 2, 4 or 8.

dice-reading =
    { $outcome ->
        [tree] { $dice } : un arbre
        [flower] { $dice } : une fleur
        [tree-and-flower] { $dice } : un arbre et une fleur
        [two-flowers] { $dice } : deux fleurs
        [two-trees] { $dice } : deux arbres
       *[rabbit] { $dice } : le lapin
    }
would-win = { $totals } pour gagner !
roll-table-line =
    { $outcome ->
        [tree] { $totals } : un arbre.
        [flower] { $totals } : une fleur.
        [tree-and-flower] { $totals } : un arbre et une fleur.
        [two-flowers] { $totals } : deux fleurs.
        [two-trees] { $totals } : deux arbres.
       *[rabbit] { $totals } : le lapin.
    }
list-comma = { $earlier }, { $next }
list-or = { $earlier } ou { $last }

## What happens in a game, typed in a terminal or spoken by a screen reader. $at is a row and a column.

told-goes-first = { $name } commence.
told-fenced-out = La clôture arrête le lapin.
told-became-flower = Pas de place pour un arbre, alors il devient une fleur !
told-gift =
    { $item ->
        [flower] La fleur est un cadeau pour { $name } !
       *[tree] L’arbre est un cadeau pour { $name } !
    }
told-offered-little =
    { $item ->
        [flower] Trouve un endroit pour une fleur.
       *[tree] Trouve un endroit pour un arbre.
    }
told-rabbit-goes-on = Il file vers le jardin que cultive { $name }.
told-bites = C’est la bouchée { $taken } sur { $bites }.
spoken-bites-so-far = Bouchées du lapin jusqu’ici : { $taken } sur { $bites }.
told-garden-safe = { $name } a un jardin plein, à l’abri pour de bon !
told-team-won = Tous les jardins sont pleins. Tout le monde gagne !
told-rabbit-won = Quel festin ! Le lapin gagne.
team-won = On a réussi !
rabbit-won = Le lapin gagne
told-offered =
    { $item ->
        [flower] { $places ->
            [one] Il y a { $places } endroit pour une fleur.
           *[other] Il y a { $places } endroits pour une fleur.
        }
       *[tree] { $places ->
            [one] Il y a { $places } endroit pour un arbre.
           *[other] Il y a { $places } endroits pour un arbre.
        }
    }
no-room =
    { $item ->
        [flower] Il n’y a pas de place pour une fleur.
       *[tree] Il n’y a pas de place pour un arbre.
    }
typed-roll-off-roll = { $name } fait { $total }
typed-roll-off-restart = On recommence, car { $name } fait aussi { $total }.
typed-roll-off-and-so-on = Et ainsi de suite : on recommence { $restarts } fois en tout, et enfin...
typed-rolled =
    { $outcome ->
        [tree] { $name } fait { $dice } : un arbre.
        [flower] { $name } fait { $dice } : une fleur.
        [tree-and-flower] { $name } fait { $dice } : un arbre et une fleur.
        [two-flowers] { $name } fait { $dice } : deux fleurs.
        [two-trees] { $name } fait { $dice } : deux arbres.
       *[rabbit] { $name } fait { $dice } : le lapin.
    }
typed-no-room =
    { $item ->
        [flower] Il n’y a de place nulle part pour une fleur : elle est perdue.
       *[tree] Il n’y a de place nulle part pour un arbre : il est perdu.
    }
typed-turn-lost = { $name } passe son tour.
typed-planted =
    { $item ->
        [flower] { $name } plante une fleur en { $at }.
       *[tree] { $name } plante un arbre en { $at }.
    }
typed-eaten =
    { $item ->
        [flower] Le lapin mange la fleur en { $at }.
       *[tree] Le lapin mange un bout d’arbre en { $at }.
    }
typed-nothing-to-eat = Le lapin ne trouve rien à manger.
spoken-turn =
    { $left ->
        [one] À { $name } de jouer. Il lui reste { $left } case.
       *[other] À { $name } de jouer. Il lui reste { $left } cases.
    }
spoken-rolled =
    { $outcome ->
        [tree] { $name } fait { $total } : un arbre.
        [flower] { $name } fait { $total } : une fleur.
        [tree-and-flower] { $name } fait { $total } : un arbre et une fleur.
        [two-flowers] { $name } fait { $total } : deux fleurs.
        [two-trees] { $name } fait { $total } : deux arbres.
       *[rabbit] { $name } fait { $total } : le lapin.
    }
spoken-turn-lost = Le tour est perdu.
spoken-planted =
    { $item ->
        [flower] Fleur plantée ligne { $row }, colonne { $column }.
       *[tree] Arbre planté ligne { $row }, colonne { $column }.
    }
spoken-eaten =
    { $item ->
        [flower] Le lapin a grignoté la fleur ligne { $row }, colonne { $column }.
       *[tree] Le lapin a grignoté l’arbre ligne { $row }, colonne { $column }.
    }
spoken-nothing-to-eat = Le lapin n’a rien trouvé à manger.
spoken-won =
    { $rounds ->
        [one] { $name } gagne en { $rounds } manche !
       *[other] { $name } gagne en { $rounds } manches !
    }

## Hints

hint-reason =
    { $reason ->
        [fills-garden] Remplit le jardin
        [next-flower-fills] Plus qu’une fleur pour finir
        [next-tree-fills] Plus qu’un arbre pour finir
        [only-place] Le seul endroit possible
        [fills-gap] Trou trop petit pour un arbre
        [leaves-room] { $trees ->
            [one] Garde la place d’un arbre
           *[other] Garde la place de { hint-trees } arbres
        }
        [most-places] Laisse du choix pour un arbre
       *[near-gap] Presque la place d’un arbre
    }
hint-clause =
    { $reason ->
        [fills-garden] cela remplit le jardin
        [next-flower-fills] la prochaine fleur pourra remplir le jardin
        [next-tree-fills] le prochain arbre pourra remplir le jardin
        [only-place] c’est le seul endroit possible
        [fills-gap] cela bouche un trou trop petit pour un arbre
        [leaves-room] { $trees ->
            [one] cela laisse de la place pour encore { hint-trees } arbre
           *[other] cela laisse de la place pour encore { hint-trees } arbres
        }
        [most-places] cela garde le plus d’endroits possible pour un arbre
       *[near-gap] cela garde un trou presque assez grand pour un arbre
    }
hint-spoken =
    { $reason ->
        [fills-garden] Conseil : ligne { $row }, colonne { $column }. Cela remplit le jardin.
        [next-flower-fills] Conseil : ligne { $row }, colonne { $column }. La prochaine fleur pourra remplir le jardin.
        [next-tree-fills] Conseil : ligne { $row }, colonne { $column }. Le prochain arbre pourra remplir le jardin.
        [only-place] Conseil : ligne { $row }, colonne { $column }. C’est le seul endroit possible.
        [fills-gap] Conseil : ligne { $row }, colonne { $column }. Cela bouche un trou trop petit pour un arbre.
        [leaves-room] { $trees ->
            [one] Conseil : ligne { $row }, colonne { $column }. Cela laisse de la place pour encore { hint-trees } arbre.
           *[other] Conseil : ligne { $row }, colonne { $column }. Cela laisse de la place pour encore { hint-trees } arbres.
        }
        [most-places] Conseil : ligne { $row }, colonne { $column }. Cela garde le plus d’endroits possible pour un arbre.
        [near-gap] Conseil : ligne { $row }, colonne { $column }. Cela garde un trou presque assez grand pour un arbre.
       *[none] Conseil : ligne { $row }, colonne { $column }.
    }
hint-trees =
    { $trees ->
        [1] un
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
        [10] dix
       *[other] { $trees }
    }

## Awards

award-title =
    { $award ->
        [so-close] Presque !
        [gift-giver] Grand cœur
        [most-trees] Quelle forêt !
        [most-flowers] Quel bouquet !
        [rabbits-favourite] Le régal du lapin
        [never-bitten] Jardin intact
        [most-doubles] As des doubles
        [highest-roll] Lancer record
        [most-patient] Patience d’ange
        [first-tree] Premier arbre
        [first-flower] Fleur n° 1
        [went-first] Lève-tôt
        [tree-planter] Joli verger
        [flower-grower] Fleuriste
        [green-fingers] La main verte
        [rabbit-feeder] Resto du lapin
        [dot-collector] Plein de points
        [best-roll] Beau lancer
        [keen-gardener] Quelle ardeur !
        [favourite-number] Nombre fétiche
        [good-company] Belle équipe
        [first-roll] En route !
        [last-roll] Bouquet final
        [roll-off] À vos marques !
       *[good-sport] Fair-play
    }
award-detail =
    { $award ->
        [so-close] { $figure ->
            [one] À { $figure } case du but
           *[other] À { $figure } cases du but
        }
        [gift-giver] { $figure ->
            [one] { $figure } cadeau offert
           *[other] { $figure } cadeaux offerts
        }
        [most-trees] { $figure ->
            [one] { $figure } arbre
           *[other] { $figure } arbres
        }
        [most-flowers] { $figure ->
            [one] { $figure } fleur
           *[other] { $figure } fleurs
        }
        [rabbits-favourite] { $figure ->
            [one] { $figure } bonne bouchée
           *[other] { $figure } bonnes bouchées
        }
        [never-bitten] { $figure ->
            [one] { $figure } case à l’abri
           *[other] { $figure } cases à l’abri
        }
        [most-doubles] { $figure ->
            [one] { $figure } double aux dés
           *[other] { $figure } doubles aux dés
        }
        [highest-roll] Un super { $figure }
        [most-patient] { $figure ->
            [one] { $figure } tour d’attente
           *[other] { $figure } tours d’attente
        }
        [first-tree] Planté à la manche { $figure }
        [first-flower] Plantée à la manche { $figure }
        [went-first] Un { $figure } pour commencer
        [tree-planter] { $figure ->
            [one] { $figure } arbre
           *[other] { $figure } arbres
        }
        [flower-grower] { $figure ->
            [one] { $figure } fleur
           *[other] { $figure } fleurs
        }
        [green-fingers] { $figure ->
            [one] { $figure } case fleurie
           *[other] { $figure } cases fleuries
        }
        [rabbit-feeder] { $figure ->
            [one] { $figure } bonne bouchée
           *[other] { $figure } bonnes bouchées
        }
        [dot-collector] { $figure ->
            [one] { $figure } point aux dés
           *[other] { $figure } points aux dés
        }
        [best-roll] Jusqu’à { $figure } aux dés
        [keen-gardener] { $figure ->
            [one] { $figure } tour à jardiner
           *[other] { $figure } tours à jardiner
        }
        [favourite-number] Les dés aiment le { $figure }
        [good-company] { $figure ->
            [one] Avec { $figure } complice
           *[other] Avec { $figure } complices
        }
        [first-roll] Un { $figure } pour débuter
        [last-roll] Un { $figure } pour finir
        [roll-off] Un { $figure } au lancer de départ
       *[good-sport] A joué jusqu’au bout
    }

## The review. $turns is an average, such as 0.34.

review-lucky = Chance aux dés, en tours gagnés : { $turns }
review-unlucky = Malchance aux dés, en tours perdus : { $turns }
review-no-luck = Les dés n’ont été ni gentils ni méchants
review-lost = Tours à gagner en plantant mieux : { $turns } en moyenne
review-nothing-lost = Aucun tour perdu en plantant
review-costliest = Pire coup : manche { $round } (tours perdus : { $turns } en moyenne)
review-tiny-figure = moins de 0,01
review-too-large = Le bilan est proposé pour les jardins jusqu’à { $most } × { $most }, et ceux-ci font { $side } × { $side }.
review-not-a-race = Le bilan n’est proposé que pour une course.

## The tour and the garden of the day

date =
    { $day ->
        [1] { $day }er
       *[other] { $day }
    } { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    } { $year }
date-without-year =
    { $day ->
        [1] { $day }er
       *[other] { $day }
    } { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    }
season =
    { $season ->
        [spring] Printemps
        [summer] Été
        [autumn] Automne
       *[winter] Hiver
    }
streak =
    { $days ->
        [one] { $days } jour de suite
       *[other] { $days } jours de suite
    }
plot =
    { $ponds ->
        [one] Le jardin fait { $side } sur { $side }, avec { $ponds } case de mare.
       *[other] Le jardin fait { $side } sur { $side }, avec { $ponds } cases de mare.
    }
challenge-rival = Face à { $name }, mêmes dés
challenge-spoken = { $title }. { $advice } { $shape }
stars-one = Une étoile ! Gagne pour en avoir deux.
stars-two = Pour trois, plante au mieux et sans aide.
stars-three = Un jardin parfait !
stars-spoken = Étoiles : { $stars } sur trois. { $caption }
tour-title = Balade de Nancy
tour-earlier = Saison précédente
tour-later = Saison suivante
tour-garden = Jardin { $number }
tour-stop =
    { $state ->
        [locked] Jardin { $number }, fermé
       *[open] Jardin { $number }. Étoiles : { $stars } sur trois
    }
tour-challenger = { $name } joue. Étoiles : { $stars }. Passer au jardinier suivant
tour-locked = Finis le jardin d’avant pour ouvrir celui-ci.
tour-next-plant =
    { $stars ->
        [one] Dès { $stars } étoile
       *[other] Dès { $stars } étoiles
    }
tour-opened =
    { $plant ->
        [rose] Des roses poussent dans tes jardins !
        [lavender] De la lavande pousse dans tes jardins !
        [maple] Des érables poussent dans tes jardins !
        [marigold] Des œillets d’Inde poussent chez toi !
        [snowdrop] Des perce-neige poussent dans tes jardins !
       *[fir] Des sapins poussent dans tes jardins !
    }
tour-lesson =
    { $garden ->
        [1] Un arbre prend quatre cases. Mets ta fleur là où aucun arbre ne tient.
        [2] Fleuris les cases isolées, et garde le grand carré pour un arbre.
        [3] Mets les fleurs à un bout. Une seule au milieu, et adieu l’arbre !
        [4] Tous les arbres ont besoin de la case du milieu : laisse-la libre.
        [5] Plante un arbre à un bout, et un deuxième tiendra à côté.
        [6] Un parterre a déjà une fleur ? Remplis-le, et garde l’autre pour un arbre.
        [7] Trois arbres peuvent pousser ici, si chacun reste bien dans son coin.
        [8] Mets les fleurs au bord. Au milieu, elles gênent les arbres.
        [9] Deux arbres tiennent ici, sauf si tu en plantes un en plein milieu.
        [10] Deux arbres tiennent dans des coins opposés. N’y mets pas de fleurs.
        [11] Les fleurs vont en haut ou en bas. Laisse le milieu aux arbres.
        [12] Une mare, ça fait de petits recoins. Fleuris-les en premier.
        [13] Plante chaque arbre tout contre le bord, jamais en plein milieu.
        [14] Garde la ligne du milieu pour les arbres aussi longtemps que tu peux.
        [15] Un seul arbre tient ici. Garde sa place : commence par les quatre pointes.
        [16] Garde les deux bouts de l’escalier pour des arbres.
        [17] Trouve les cases où aucun arbre ne peut aller, et mets-y tes fleurs.
        [18] Le côté étroit est pour les fleurs, et le côté large pour deux arbres.
        [19] Trois arbres tiennent à la file, si tu ne laisses pas de trou entre eux.
        [20] Compte avant de planter : une fleur mal placée coûte un arbre entier.
        [21] Un arbre remplit une aile du moulin. Déjà une fleur ? Finis cette aile.
        [22] Les deux arbres ont besoin de la ligne du milieu. Commence par les coins.
        [23] Un arbre tient dans chaque bras, et un en bas. Mets les fleurs entre eux.
       *[24] Quatre arbres, un dans chaque bras. Moi aussi je le sais, alors attention !
    }
tour-name = Mettre un autre nom à la place de { $name }
daily-title = Jardin du jour
daily-advice = Aujourd’hui, même jardin pour tous. Plante bien, et tu peux battre Nancy !
daily-copied = Ton jardin est copié. Colle-le dans un message.
daily-not-copied = Cet ordinateur n’a pas voulu copier ton jardin.
daily-heading = Le jardin de Nancy Zinzin, { $day }
daily-won =
    { $rounds ->
        [one] { $name } bat { $rival } en { $rounds } manche !
       *[other] { $name } bat { $rival } en { $rounds } manches !
    }
daily-lost =
    { $rounds ->
        [one] { $rival } bat { $name } en { $rounds } manche.
       *[other] { $rival } bat { $name } en { $rounds } manches.
    }
daily-of = Jardin du { $day }
daily-other-counts = Ce n’est pas le jardin du jour, mais ses étoiles comptent encore.
daily-other-for-fun = Ce n’est pas le jardin du jour : tu joues pour le plaisir, sans garder d’étoiles.
daily-dated-counts = { $day }. Ses étoiles comptent.
daily-dated-for-fun = { $day }. Pour le plaisir, sans étoiles.
daily-today = Du jour

## The album

album-title = Notre album
album-empty = Finis une partie, et elle ira dans l’album.
album-games = Nos parties
album-save = Exporter
album-open = Importer
album-member = { $name }. Victoires : { $wins }. En équipe : { $team }. Étoiles : { $stars }. Jours de suite : { $days }. Jardins : { $gardens }.
more = Plus
album-wins = Victoires
album-team-wins = En équipe
album-stars = Étoiles
album-streak = Jours de suite
album-gardens = Jardins
album-rosettes = Prix
album-awards = Prix : { $awards }.
album-others = Autres personnes : { $count }
album-edit = Renommer ou retirer { $name }
album-today = Jardin du jour, étoiles sur trois. { $stars }
album-stars-of = { $name } : { $stars }
album-page = Page { $page } sur { $pages }
album-team-won = L’équipe gagne en { $side } × { $side }
album-rabbit-won = Le lapin gagne en { $side } × { $side }
album-award = { $title } × { $times }
album-no-awards = Pas encore de prix.
album-won = { $name } gagne en { $side } × { $side }
album-won-in = { $name } gagne : { $garden }
album-game = { $day } : { $names }. { $result }
album-merged = Cet album a été ajouté au tien. Noms qu’il contient : { $names }. Parties : { $games }.
album-refused = Impossible d’ouvrir cet album : { $cause }.
album-rename = Renommer
album-rename-help = Pour réunir deux fiches, tape le nom de l’autre.
album-remove = Retirer
album-remove-title = Retirer cette fiche ?
album-remove-question = { $name } va quitter l’album, avec toutes ses victoires et ses étoiles. Tu pourras annuler.
album-merge-title = La même personne ?
album-merge-question = { $into } est déjà dans l’album. { $name }, c’est la même personne ? Alors toutes ses victoires et ses étoiles iront sur une seule fiche.
album-merge = Réunir
album-undo-rename = Annuler : rendre à { $name } sa fiche et son nom
album-undone = { $name } est de retour dans l’album, comme avant.

## The terminal: failures and gardens. $reason is a cause.

terminal-error = erreur : { $reason }
terminal-no-output = impossible d’écrire la sortie : { $error }
terminal-no-input = impossible de lire l’entrée : { $error }
terminal-no-window = cette version n’a pas de fenêtre ; joue dans le terminal avec `nancys-garden text`
terminal-input-ended = l’entrée s’est arrêtée avant la fin de la partie
terminal-cannot-write = impossible d’écrire { $path } : { $error }
terminal-about-file = { $path } : { $reason }
terminal-garden-label =
    { $left ->
        [0] { $gardener } : jardin rempli
        [one] { $gardener } : encore { $left } case
       *[other] { $gardener } : encore { $left } cases
    }
terminal-rabbits-aim = Le lapin gagne à la bouchée numéro { $bites }.
terminal-victory =
    { $rounds ->
        [one] { $name } gagne en { $rounds } manche !
       *[other] { $name } gagne en { $rounds } manches !
    }

## Text play. Commands, such as help and bot easy, are typed as they stand here.

text-title = Le jardin de Nancy Zinzin
text-rules-aim =
    Remplis ton jardin avant les autres. Une fleur (f) prend une case, et un
    arbre (t) un carré de 2 x 2. À ton tour, lance deux dés. Leur total te donne :
text-rules-outcome =
    { $outcome ->
        [tree] un arbre
        [flower] une fleur
        [tree-and-flower] un arbre et une fleur
        [two-flowers] deux fleurs
        [two-trees] deux arbres
       *[rabbit] le lapin
    }
text-rules-detail =
    Le lapin mange une case plantée de ton jardin. S’il y a de la place, tu dois
    planter ; ce qui ne tient nulle part est perdu. Désigne une case par sa ligne
    puis sa colonne, par exemple 0 1, et un arbre par sa case en haut à gauche.
    Pendant la partie, tape help pour voir ce que tu peux demander d’autre.
text-team-aim =
    Remplissez ensemble tous les jardins avant que le lapin soit rassasié. Une
    fleur (f) prend une case, et un arbre (t) un carré de 2 x 2. À ton tour,
    lance deux dés. Leur total te donne :
text-team-detail =
    Ce qui ne tient pas chez toi est un cadeau, que tu plantes dans le prochain
    jardin qui a de la place. Un arbre qui ne tient nulle part devient une fleur.
    Le lapin mange une case plantée de ton jardin ou, s’il est plein, du prochain
    qui ne l’est pas. Désigne une case par sa ligne puis sa colonne, par exemple
    0 1, et un arbre par sa case en haut à gauche. Pendant la partie, tape help
    pour voir ce que tu peux demander d’autre.
text-twist-ponds = On ne plante rien dans une mare (o), et elle n’est pas à remplir.
text-twist-same-dice = À chaque manche, tout le monde a le même lancer.
text-twist-fence = { $name } a une clôture, qui arrête le lapin.
text-twist-seedlings = { $name } a des pousses : un arbre qui ne tient nulle part devient une fleur.
text-twist-head-start = { $name } part avec de l’avance :
text-help-hint = conseille un endroit, et dit pourquoi
text-help-gardens = montre tous les jardins
text-help-undo = annule la dernière plantation d’une personne
text-help-redo = rejoue ce qui a été annulé par undo
text-help-correct = annule un lancer de vrais dés mal saisi
text-help-quit = arrête, et dit comment reprendre plus tard
text-ask-size = Quelle taille pour les jardins, de { $least } à { $most } ? (Entrée pour { $usual })
text-ask-count = Combien de jardiniers, de { $fewest } à { $most } ?
text-name-each = Nomme chaque jardinier. Pour un robot, tape bot easy, bot medium ou bot hard.
text-ask-name = Nom du jardinier { $number } ?
text-ask-dice = { $name }, combien as-tu fait ? (les deux dés)
text-ask-last-roll = { $name } a rempli son jardin. Si le dernier lancer est mal saisi, tape correct ; sinon, appuie sur Entrée.
text-ask-teams-last-roll = La partie se termine là. Si le dernier lancer est mal saisi, tape correct ; sinon, appuie sur Entrée.
text-ask-place =
    { $item ->
        [flower] { $name }, où va la fleur ? (ligne colonne)
       *[tree] { $name }, où va le coin en haut à gauche de l’arbre ? (ligne colonne)
    }
text-sorry = Oups, { $reason }.
text-not-a-count = ce n’est pas un nombre de jardiniers
text-line-too-long = cette ligne est bien trop longue
text-line-not-text = cette ligne n’est pas du texte UTF-8
text-not-a-pair =
    { $wanted ->
        [place] il faut deux nombres entiers : tape une ligne et une colonne, comme 0 1, ou help
       *[dice] il faut deux nombres entiers : tape le chiffre de chaque dé, comme 3 4, ou help
    }
text-huge-number =
    { $wanted ->
        [place] ce nombre est bien trop grand : tape une ligne et une colonne, comme 0 1
       *[dice] ce nombre est bien trop grand : tape le chiffre de chaque dé, comme 3 4
    }
text-welcome-back = Te revoilà ! Tape help pour voir les règles et les commandes.
text-who-goes-first = Qui commence ?
text-turn-heading = Manche { $round } : { $gardener }
text-bites = Bouchées : { $eaten } sur { $bites }.
text-would-win = Il faut faire { $totals } pour gagner.
text-hint = Essaie { $at } : { $reason }.
text-hint-bare = Essaie { $at }.
text-undone = Cette plantation est annulée.
text-nothing-to-undo = il n’y a aucune plantation d’une personne à annuler
text-redone = Le coup est rejoué.
text-nothing-to-redo = il n’y a rien à rétablir
text-corrected = Ce lancer est annulé.
text-nothing-to-correct = on ne peut corriger que de vrais dés, une fois qu’ils ont été saisis
text-results = Résultats
text-seed = Le numéro de tirage de cette partie était { $seed }.

## The advise command

advise-bad-garden = jardin non valide : { $reason }
advise-full = Ce jardin est rempli.
advise-exact = Nombre moyen de tours pour remplir ce jardin en jouant au mieux : { $turns }.
advise-estimate = Nombre moyen de tours pour remplir ce jardin en jouant au mieux : { $turns } (estimation).
advise-winning-totals = Totaux qui le remplissent à ce tour : { $totals }.
advise-bad-rival = adversaire non valide : { $reason }
advise-too-many-rivals = une partie compte { $most } adversaires au plus
advise-chance-exact = Avant son lancer, ce jardin a { $percent } % de chances de gagner si tout le monde joue au mieux.
advise-chance-estimate = Avant son lancer, ce jardin a environ { $percent } % de chances de gagner si tout le monde joue au mieux.
advise-roll =
    { $outcome ->
        [tree] Un { $total } donne un arbre.
        [flower] Un { $total } donne une fleur.
        [tree-and-flower] Un { $total } donne un arbre et une fleur.
        [two-flowers] Un { $total } donne deux fleurs.
        [two-trees] Un { $total } donne deux arbres.
       *[rabbit] Un { $total } fait venir le lapin.
    }
advise-no-choice = Il n’y a rien à choisir.
advise-plant =
    { $item ->
        [flower] Plante une fleur en { $at } : { $reason }.
       *[tree] Plante un arbre en { $at } : { $reason }.
    }
advise-plant-bare =
    { $item ->
        [flower] Plante une fleur en { $at }.
       *[tree] Plante un arbre en { $at }.
    }

## The review command

review-heading-exact = Chance et talent dans des jardins de { $size }. Les chiffres sont exacts.
review-heading-estimates = Chance et talent dans des jardins de { $size }. Les chiffres sont des estimations.
review-findings =
    { $luck }.
    { $lost }.
review-costliest-garden = Le pire coup a été joué à la manche { $round } (tours perdus : { $turns } en moyenne). Voici le jardin à ce moment-là :
review-played = Coup joué : { $plants }.
review-better = Meilleur coup : { $plants }.
review-plant =
    { $item ->
        [flower] une fleur en { $at }
       *[tree] un arbre en { $at }
    }
review-plants = { $earlier }, puis { $next }

## The simulate command

simulate-bad-count = il faut un nombre entier de 1 à { $most }
simulate-bad-seats = { $reason } : indique --bot une fois par place
simulate-progress = Parties : { $done } sur { $games }, encore { $time }
simulate-heading =
    { $games ->
        [one] { $games } partie dans des jardins de { $size }, tirage n° { $seed }.
       *[other] { $games } parties dans des jardins de { $size }, tirage n° { $seed }.
    }
simulate-garden = Plan de chaque jardin : { $rows }.
simulate-team = L’équipe : { $gardeners }.
simulate-row-team = L’équipe
simulate-row-rabbit = Le lapin
simulate-column-gardener = Jardinier
simulate-column-wins = Victoires
simulate-column-rate = Taux
simulate-column-interval = Intervalle à 95 %
simulate-column-rounds = Manches
simulate-column-games = Parties
simulate-interval = { $low } % à { $high } %
simulate-mean = Nombre moyen de manches par partie : { $rounds }.

## Why a file is refused. Each is a clause about the file. Fields in quotation marks are never translated.

record-refused = { $file } : { $cause }
record-standard-input = entrée standard
record-unreadable = il est illisible : { $cause }
record-too-large = il dépasse { $megabytes } Mo, c’est trop pour un fichier de partie
record-not-text = ce n’est pas du texte UTF-8, mais peut-être une image ou un autre type de fichier
record-empty = il est vide
record-other-kind = c’est un autre type de fichier, qui ne vient pas de ce jeu
record-cut-off = il est coupé à la ligne { $line }
record-broken-json = il a un caractère en trop ou en moins à la ligne { $line }, colonne { $column }
record-malformed = il a une erreur à la ligne { $line } : { $fault }
record-malformed-turn = il a une erreur à la ligne { $line } : au tour { $turn }, { $fault }
record-later-format = il est au format { $format }, d’une version plus récente du jeu ; celle-ci lit le format { $known }
record-format-zero = il annonce le format 0, or les formats commencent à 1
record-roll-off-count =
    { $rolls ->
        [one] le lancer de départ a { $rolls } total pour { $seats } jardiniers
       *[other] le lancer de départ a { $rolls } totaux pour { $seats } jardiniers
    }
record-roll-off-repeats = un total se répète au lancer de départ, qui n’a donc pas pu compter
record-bad-ponds = ses mares sont impossibles : { $cause }
record-bad-head-start = l’avance donnée à { $name } est impossible : { $cause }
record-illegal = le tour { $turn } ({ $name }) ne respecte pas les règles : { $cause }
record-plants-too-much = on y plante plus que les dés ou la place ne le permettent
record-unfinished = il reste quelque chose à planter, or seul le dernier tour peut être inachevé
record-bite-missing = le lapin est venu, mais il manque la case qu’il a mangée
record-field-missing = il manque "{ $field }"
record-field-repeated = un champ apparaît deux fois
record-field-album = quelque chose n’y est pas écrit comme dans un album du jeu
record-field-format = "format" est un seul nombre entier, sans guillemets
record-field-size = "size" est un nombre entier de { $least } à { $most }, sans guillemets
record-field-seed = "seed" est un nombre entier de 0 à { $most }, sans guillemets
record-field-real-dice = "real_dice" vaut true ou false, sans guillemets
record-field-same-dice = "same_dice" vaut true ou false, sans guillemets
record-field-ponds = "ponds" est une liste de cases, comme [[0, 3], [3, 0]]
record-field-fence = "fence" vaut true ou false, sans guillemets
record-field-seedlings = "seedlings" et "little" valent true ou false, sans guillemets
record-field-bites = "bites" est un nombre entier de 1 à { $most }
record-field-head-start = "head_start" contient "trees" et "flowers", deux listes de cases comme [[0, 0]]
record-field-gardeners = "gardeners" est une liste dont chaque élément a un "name"
record-field-name = "name" est un texte entre guillemets
record-field-bot = "bot" vaut "easy", "medium" ou "hard"
record-field-roll-off = "roll_off" contient "restarts" et "dice"
record-field-restarts = "restarts" est un nombre entier à partir de 0, sans guillemets
record-field-roll-off-dice = le lancer de départ a deux dés par jardinier, comme [[4, 6], [6, 6]]
record-field-turns = "turns" est une liste dont chaque élément a ses "dice"
record-field-dice = "dice" contient deux nombres de 1 à 6, comme [3, 4]
record-field-planted = "planted" est une liste de cases, comme [[0, 0], [2, 1]]
record-field-eaten = "eaten" est une seule case, comme [0, 1]
record-field-challenge = "challenge" contient "tour" avec le numéro d’un jardin, ou "daily" avec une date

## The replay command

record-turns =
    { $count ->
        [one] { $count } tour
       *[other] { $count } tours
    }
record-legal =
    { $rounds ->
        [one] Partie conforme aux règles, jardins de { $side } × { $side }, tirage n° { $seed } : { $turns } en { $rounds } manche.
       *[other] Partie conforme aux règles, jardins de { $side } × { $side }, tirage n° { $seed } : { $turns } en { $rounds } manches.
    }
record-to-plant =
    { $item ->
        [flower] { $name } a une fleur à planter.
       *[tree] { $name } a un arbre à planter.
    }
record-rolls-next = C’est à { $name } de lancer les dés.

## Why a file cannot be read or written. Each is a clause that follows a colon.

storage-not-found = ce fichier ou ce dossier n’existe pas
storage-not-allowed = le fichier est en lecture seule, ou tu n’y as pas accès
storage-read-only-disk = le disque est en lecture seule
storage-full = il n’y a plus de place
storage-is-a-folder = c’est un dossier, pas un fichier
storage-not-a-folder = une partie du chemin est un fichier, pas un dossier
storage-taken = un autre programme a mis là un fichier du même nom
storage-too-large = le fichier serait trop gros pour être rouvert
storage-bad-name = aucun fichier ne peut porter ce nom
storage-not-text = ce n’est pas du texte UTF-8
storage-other = le système répond « { $message } »

## Saving in the terminal

storage-record-exists = { $file } existe déjà ; enregistre dans un nouveau fichier, ou reprends celui-ci en ajoutant --resume
storage-record-unwritable = impossible d’enregistrer la partie dans { $file } : { $cause }
storage-record-needs-file = --record attend un fichier, et ne peut pas écrire sur la sortie standard
storage-resume-needs-file = --resume attend un fichier, et ne peut pas lire l’entrée standard ; enregistre d’abord la partie dans un fichier
storage-bad-option = { $option } { $value } : { $cause }
storage-every-step-saved = Chaque coup est enregistré. Si tu arrêtes, reprends plus tard avec :
storage-saved = La partie est enregistrée. Reprends-la avec :
storage-copy-to-resume = Pour reprendre, copie ceci dans un fichier à donner à --resume :
storage-copy-to-keep = La partie n’a pas pu être enregistrée. Pour la garder, copie ceci dans un fichier :
storage-cannot-save = attention : impossible d’enregistrer la partie : { $cause }. Le jeu continue.
storage-cannot-save-to = attention : impossible d’enregistrer la partie dans { $file } : { $cause }. Le jeu continue.
storage-browser-full = le stockage de ce navigateur est plein
storage-browser-blocked = le stockage de ce navigateur est bloqué

## The window's notices. $cause is a clause.

ui-game-title = Le jardin de Nancy Zinzin
ui-unsaved = Impossible d’enregistrer la partie : { $cause }. Tu peux continuer, mais elle sera perdue quand tu partiras.
ui-unsaved-settings = Impossible d’enregistrer ce changement : { $cause }. Il sera oublié quand tu partiras.
ui-unsaved-album = Impossible d’enregistrer l’album : { $cause }. Ses nouveautés seront perdues quand tu partiras, sauf si tu l’exportes dans un fichier.
ui-unsaved-room = Impossible de retenir ce salon : { $cause }. Si tu quittes cet écran, l’hôte devra te redonner ta place.
ui-unreadable =
    { $what ->
        [settings] Impossible d’ouvrir ton fichier de réglages : { $cause }.
        [album] Impossible d’ouvrir ton album : { $cause }.
        [rooms] Impossible d’ouvrir le fichier de tes salons en ligne : { $cause }.
       *[game] Impossible d’ouvrir ton fichier de partie : { $cause }.
    }
ui-kept-as = Le fichier est gardé sous le nom { $file }.
ui-left-in-place = Le fichier reste où il est.
ui-not-deleted = Impossible d’effacer cette partie : { $cause }.
ui-record-refused = Impossible d’ouvrir ce fichier : { $cause }.
ui-missing-letters = Cet appareil ne sait pas dessiner certaines lettres d’un nom et affiche « ? » à la place. Le nom est gardé tel qu’il a été tapé.
ui-chooser-open = Ouvrir une partie ou un album
ui-chooser-save =
    { $what ->
        [picture] Enregistrer cette photo
        [album] Enregistrer cet album
       *[game] Enregistrer cette partie
    }
ui-chooser-kind = Fichiers de partie et albums
ui-saved-as =
    { $what ->
        [picture] La photo est enregistrée sous { $path }.
        [album] L’album est enregistré sous { $path }.
       *[game] La partie est enregistrée sous { $path }.
    }
ui-not-saved-as =
    { $what ->
        [picture] Impossible d’enregistrer la photo sous { $path } : { $cause }.
        [album] Impossible d’enregistrer l’album sous { $path } : { $cause }.
       *[game] Impossible d’enregistrer la partie sous { $path } : { $cause }.
    }
ui-no-chooser-to-save =
    { $what ->
        [picture] Cet ordinateur n’a pas de fenêtre pour choisir un fichier, alors la photo est enregistrée sous { $path }.
        [album] Cet ordinateur n’a pas de fenêtre pour choisir un fichier, alors l’album est enregistré sous { $path }.
       *[game] Cet ordinateur n’a pas de fenêtre pour choisir un fichier, alors la partie est enregistrée sous { $path }.
    }
ui-no-chooser-to-open = Cet ordinateur n’a pas de fenêtre pour choisir un fichier. Fais glisser un fichier de partie ou un album sur le jeu pour l’ouvrir.
ui-no-picture = Impossible de prendre la photo.
ui-bad-link = Ce lien ne marche pas : { $cause }.
ui-link-copied = Le lien est copié. La personne qui l’ouvre jouera avec les mêmes lancers.
ui-link-copied-other-dice = Le lien est copié. La personne qui l’ouvre aura les mêmes jardins et jardiniers, mais d’autres lancers.
ui-no-window =
    { $why ->
        [display] il n’y a pas d’écran où ouvrir une fenêtre
        [adapter] aucune carte graphique n’a été trouvée pour dessiner la fenêtre
        [stopped] la carte graphique a cessé de dessiner la fenêtre
       *[other] la fenêtre n’a pas pu s’ouvrir ({ $detail })
    }. Tu peux quand même jouer dans le terminal : `nancys-garden text`
ui-graphics-stopped = L’affichage ne marche plus.

## The web page's loader. The page reads these and ui-game-title itself, so each is plain text on one line.

page-loading = Chargement du jeu
page-reload = Recharger
page-missing-file = Impossible de charger le jeu
page-missing-file-advice = Un de ses fichiers n’est pas arrivé. Vérifie ta connexion, puis recharge la page.
page-no-webgl = Ce navigateur ne peut pas afficher le jeu
page-no-webgl-advice = Il faut WebGL2. Active l’accélération graphique dans les réglages du navigateur, ou essaie un autre navigateur.
page-context-lost = L’image a disparu
page-context-lost-advice = Le navigateur a coupé l’affichage du jeu. Recharge la page pour reprendre ta partie enregistrée.
page-crash = Le jeu s’est arrêté
page-crash-advice = Oups, il y a eu un problème. Recharge la page pour reprendre ta partie enregistrée.
page-stalled = Le téléchargement est bloqué
page-stalled-advice = Rien n’arrive depuis un moment. Vérifie ta connexion, puis patiente ou recharge la page.

## The web page's own dialogs

ui-page-cancel = Annuler
ui-page-link-title = Copie ceci

## What is only read out

ui-said-button = { $label }, bouton.
ui-said-cursor-fits = Ligne { $row }, colonne { $column }. Il y a la place.
ui-said-cursor-misfit = Ligne { $row }, colonne { $column }. { $reason }.
ui-said-refused = Oups, { $cause }.
ui-said-effects = Effets à { $level } sur { $most }.
ui-said-music = Musique à { $level } sur { $most }.
ui-said-muted = Son coupé.
ui-said-unmuted = Son activé.
ui-said-size = { $side } sur { $side }.
ui-said-warning = Attention ! Après cette fleur, il n’y aura plus de place pour un arbre. Choisis un autre endroit, ou plante de nouveau pour confirmer.
ui-said-undone = Coup annulé.
ui-said-redone = Coup rétabli.
ui-said-roll-taken-back = Le lancer est annulé.
ui-said-caught-up = Cette partie a continué dans une autre fenêtre.
ui-said-looking =
    Tu regardes chez { $name }. Il reste { $left ->
        [one] { $left } case
       *[other] { $left } cases
    }, et { $places ->
        [0] il n’y a pas de place
        [one] il y a { $places } endroit
       *[other] il y a { $places } endroits
    } pour un arbre.
ui-said-one-die = Un dé fait { $pips }.
ui-said-seat = Place choisie : { $name }.

## Buttons and words that several screens share

ok = OK
done = Fini
back = Retour
close = Fermer
home = Accueil
menu = Menu
help = Aide
continue = Continuer
undo = Annuler
redo = Rétablir
fix-roll = Corriger
hint = Conseil
zoom = Zoom
full-screen = Plein écran
page-back = Page précédente
page-forward = Page suivante
person = Humain
percent = { $percent } %
round = Manche { $round }
wins = { $name } gagne !
roll-table-cell =
    { $outcome ->
        [tree] Arbre
        [flower] Fleur
        [tree-and-flower] Arbre + fleur
        [two-flowers] Deux fleurs
        [two-trees] Deux arbres
       *[rabbit] Le lapin
    }

## Home and set-up. $state says whether a choice is the chosen one.

home-together = Jouer ensemble
home-last-game = Partie finie
home-game-of = { $title } : { $names }
home-turn-of = { $name } joue · manche { $round }
set-up-who-is-this = Qui est-ce ?
set-up-which = Quel jeu ?
set-up-play = Jouer
set-up-race = La course
set-up-team = Contre le lapin
set-up-rabbit =
    { $rabbit ->
        [sleepy] Endormi
        [greedy] Glouton
       *[hungry] Affamé
    }
set-up-bites = { $choice } : le lapin gagne à la bouchée numéro { $bites }
set-up-little = Petit jardinier
set-up-little-in-race = { $choice }. Une clôture arrête le lapin, et un arbre sans place devient une fleur
set-up-little-in-team = { $choice }. Un arbre sans place devient une fleur
set-up-face = Choisis un visage
set-up-help =
    { $help ->
        [fence] avec une clôture
        [seedlings] avec des semis
       *[head-start] avec de l’avance
    }
set-up-add = Nouveau jardinier
set-up-rename = Renommer { $name }
set-up-remove = Retirer { $name }
set-up-seat =
    { $level ->
        [easy] { $name } : { $creature }, robot facile
        [medium] { $name } : { $creature }, robot moyen
        [hard] { $name } : { $creature }, robot fort
       *[none] { $name } : { $creature }, humain
    }
set-up-computer =
    { $level ->
        [easy] Robot facile
        [medium] Robot moyen
       *[hard] Robot fort
    }
set-up-choice =
    { $state ->
        [chosen] { $choice }, ton choix
        [taken] { $choice }, échanger avec un autre jardinier
       *[free] { $choice }
    }
set-up-preset =
    { $preset ->
        [quick] Rapide
        [family] Famille
       *[long] Long
    }
set-up-minutes = { $minutes } min
set-up-preset-spoken = { $preset } : { $side } sur { $side }
set-up-smaller = Plus petit
set-up-larger = Plus grand
set-up-real-dice-on = Vrais dés
set-up-real-dice-off = Dés du jeu
set-up-ponds = Mares
set-up-dig = Touche pour creuser
set-up-square =
    { $state ->
        [pond] Ligne { $row }, colonne { $column } : mare
       *[soil] Ligne { $row }, colonne { $column } : terre
    }
set-up-no-pond = Pas de mare ici : { $cause }.
set-up-fence-on = Clôture : oui
set-up-fence-off = Clôture : non
set-up-seedlings-on = Semis : oui
set-up-seedlings-off = Semis : non
head-start-none = Avance : un cran vaut environ un tour
head-start-saves = Tours d’avance : environ { $turns }
head-start-working = Avance : calcul en cours…
head-start-less = Un cran de moins. { $now }
head-start-more = Un cran de plus. { $now }

## The roll-off

roll-off-title = Qui commence ?
roll-off-everyone = À vos dés…
roll-off-rule = Deux totaux pareils, et on recommence
roll-off-clash = Deux { $total } ! On relance
roll-off-same = { $name } et { $other } sont à égalité
roll-off-again = Et encore, et encore…
roll-off-restarts =
    { $restarts ->
        [one] { $restarts } relance en tout
       *[other] { $restarts } relances en tout
    }
roll-off-first = { $name } commence !
roll-off-highest =
    { $restarts ->
        [0] Le plus gros total commence
        [one] Le plus gros total, après { $restarts } relance
       *[other] Le plus gros total, après { $restarts } relances
    }

## The play screen

play-turn-of = { $name } joue
play-garden-of = Chez { $name }
play-roll = Lance
play-plant = Plante
play-give = Offre
play-gift-for = Un cadeau pour { $name } !
play-became-flower = L’arbre devient une fleur
play-where = On plante où ?
play-not-here = Pas de place ici
play-warning = Attention ! Ça bloque les arbres
play-wide-view = Tous les jardins côte à côte
lesson-goal = Remplis ton jardin en premier !
lesson-team-goal = Remplissez tous les jardins !
lesson-skip = Passer la leçon de Nancy
play-enter-dice = Note tes dés
play-roll-the-dice = Lance les dés
play-roll-your-own = Lance tes deux vrais dés
play-rolled = { $name } a fait { $total }
play-places-fit =
    { $places ->
        [one] { $places } endroit
       *[other] { $places } endroits
    }
play-tap-again = Touche encore pour planter
play-good-place = Un bon endroit
play-turn-lost = Sans place, tour perdu
play-full-in =
    { $rounds ->
        [one] Rempli en { $rounds } manche
       *[other] Rempli en { $rounds } manches
    }
play-seat =
    { $left ->
        [one] Chez { $name }, il reste { $left } case
       *[other] Chez { $name }, il reste { $left } cases
    }
turn-choosing = Choisit un endroit
turn-planted =
    { $outcome ->
        [tree] Un arbre planté
        [tree-and-flower] Arbre et fleur plantés
        [two-flowers] Deux fleurs plantées
        [two-trees] Deux arbres plantés
       *[flower] Une fleur plantée
    }
turn-no-room =
    { $item ->
        [flower] Aucune fleur ne tient
       *[tree] Aucun arbre ne tient
    }
turn-room-for-one =
    { $item ->
        [flower] Une seule fleur tient
       *[tree] Un seul arbre tient
    }
turn-half-lost =
    { $item ->
        [flower] Une fleur, pas d’arbre
       *[tree] Un arbre, pas de fleur
    }
turn-rabbit-wakes = Le lapin se réveille
turn-nibbled =
    { $item ->
        [flower] Le lapin croque une fleur
       *[tree] Le lapin croque un arbre
    }
turn-found-nothing = Le lapin ne trouve rien
turn-gave = Un cadeau offert
turn-fenced-out = La clôture tient !

## The results, the replay and the review

results-replay = Revoir
results-picture = Photo
results-winner-spoken =
    { $wins ->
        [0] { $name } gagne !
        [one] { $name } gagne ! Déjà { $wins } victoire.
       *[other] { $name } gagne ! Déjà { $wins } victoires.
    }
results-award-spoken =
    { $wins ->
        [0] { $name } : { $title }. { $detail }.
        [one] { $name } : { $title }. { $detail }. Déjà { $wins } victoire.
       *[other] { $name } : { $title }. { $detail }. Déjà { $wins } victoires.
    }
results-feast = Quel festin !
results-review = Bilan
results-save = Garder
results-share = Inviter
results-again = Encore
results-onwards = Suite
results-tour = Balade
results-step-down = { $name } aura un cran de moins la prochaine fois.
results-not-counted = Vient d’un lien ou d’un fichier : pas dans l’album.
results-tie = Plein aussi : { $names }. Mais { $name } passe avant dans la manche.
results-away = Pas là : { $names }.
results-waiting = En attente pour jouer : { $names }.
even-up = Équilibrer
even-up-rule = Deux défaites de suite donnent un cran d’avance. Une victoire en retire un.
even-up-little-rule = Un petit jardinier a une clôture, et un arbre sans place devient une fleur.
even-up-for = { $name }. { $head_start }
replay = Revoir
replay-start = Début
replay-play = Lire
replay-pause = Pause
replay-back = Reculer
replay-next = Avancer
replay-end = Fin
review-title = De la chance ?
review-previous = Jardinier précédent
review-next = Jardinier suivant
review-working = Calcul en cours… { $percent } %
review-exact = Comparé à un jeu parfait
review-estimates = Estimations : exact jusqu’à 16 cases de terre
review-no-regret = Rien à regretter
review-move-played = Joué
review-move-better = Mieux
review-spoken = { $answer } Étoiles : { $luck } sur trois pour la chance aux dés, et { $skill } sur trois pour les bons choix.
review-spoken-move = { $review } Il y avait un meilleur coup à la manche { $round }. { $reason }.
review-luck = Chance
review-skill = Bons choix
review-figures = Les chiffres
review-one-move = Un coup de la manche { $round }
review-try-again = Réessayer
review-watch = Revoir
review-fills-sooner = Remplit le jardin plus vite
review-mended = Oui ! { $reason }
review-not-mended = Il y a un meilleur endroit
review-short-answer =
    { $answer ->
        [won-by-dice] Oui, { $name } gagne grâce à de meilleurs dés.
        [won-by-less-bad-luck] Oui, { $name } gagne en ayant eu moins de malchance.
        [won-by-planting] Non, { $name } gagne grâce à des endroits mieux choisis.
        [won-by-smaller-slips] Non, { $name } gagne en ayant fait de plus petites erreurs.
        [won-by-both] Un peu : { $name } gagne grâce à de meilleurs dés et de meilleurs choix.
        [won-by-less-trouble] Un peu : { $name } gagne avec moins de malchance et moins d’erreurs.
        [won-by-head-start] Non, { $name } gagne grâce à son avance.
        [won-by-fence] Non, { $name } gagne grâce à sa clôture.
        [won-by-seedlings] Non, { $name } gagne grâce à ses pousses.
        [won-by-seedlings-and-fence] Non, { $name } gagne grâce à ses pousses et à sa clôture.
        [won-by-bites] Oui, à dés égaux, { $name } gagne grâce aux cases choisies par le lapin.
        [won-by-fit] Un peu : les mêmes dés sont mieux tombés pour { $name }.
        [won-by-going-first] Oui, { $name } gagne pour avoir commencé.
        [planted-well] Oui : { $name } a bien planté, mais les dés ont souri à quelqu’un d’autre.
        [dice-would-help] Plutôt, oui : { $name } a eu moins de chance aux dés.
        [had-worse-luck] Plutôt, oui : { $name } a eu encore moins de chance aux dés.
        [places-would-help] Pas cette fois : { $name } irait plus loin en plantant ailleurs.
        [lucky-but-outdone] Un peu : { $name } a eu de bons dés, mais il y a eu mieux, en dés et en choix.
        [lost-to-head-start] Non, { $name } a perdu face à une avance au départ.
        [lost-to-fence] Non, { $name } a perdu face à une clôture.
        [lost-to-seedlings] Non, { $name } a perdu face à des pousses.
        [lost-to-seedlings-and-fence] Non, { $name } a perdu face à des pousses et une clôture.
        [lost-to-bites] Oui : { $name } a eu les mêmes dés, mais le lapin a mangé d’autres cases.
        [lost-to-fit] Un peu : { $name } a eu les mêmes dés, mais ils allaient mieux ailleurs.
        [lost-to-going-first] Oui : { $name } était aussi près du but, mais jouait après.
       *[both-would-help] Un peu : il fallait à { $name } de meilleurs dés et de meilleurs choix.
    }
review-dice-fitted = Dés bien tombés, en tours gagnés : { $turns }
review-dice-did-not-fit = Dés mal tombés, en tours perdus : { $turns }
review-question-and-answer = De la chance ? { $answer }
chart-title = Cases plantées, manche par manche
chart-start = Début
chart-chances = Les chances de gagner, tour par tour
chart-turning-point = Le tournant : manche { $round }
chart-working = Calcul des chances…

## Dialogs. $names is a list of gardeners, and $progress is saved-progress.

notice-title = Un mot de Nancy
name-title = Nom du jardinier
name-limit = { $most } caractères au plus.
dice-title = Que disent tes dés ?
dice-pick = Choisis un dé par ligne
dice-face =
    { $die ->
        [1] Premier dé : { $pips }
       *[other] Second dé : { $pips }
    }
saved-games = Sauvegardes
saved-progress = Manche { $round }, { $side } × { $side }
saved-progress-in = Manche { $round } : { $garden }
saved-continue = Continuer : { $names }. { $progress }
saved-delete-game = Effacer la partie avec { $names }
saved-delete-title = Effacer la partie ?
saved-delete-question = { $names }. { $progress }. Tu ne pourras pas la récupérer.
saved-room-title = On trie ?
saved-room-question = Il y a déjà { $most } parties en cours. Pour en commencer une autre, il faut effacer la plus ancienne : { $names }. { $progress }.
saved-keep = Garder
saved-delete = Effacer
saved-download = Récupérer
saved-damaged = Télécharger la sauvegarde abîmée { $number }
saved-go-on-title = On continue ?
saved-go-on-question = Cette partie avec { $names } est déjà commencée. { $progress }.
saved-afresh = Rejouer
menu-with-seed = Menu · Tirage { $seed }
menu-effects = Effets
menu-effects-down = Effets moins forts
menu-effects-up = Effets plus forts
menu-music = Musique
menu-music-down = Moins de musique
menu-music-up = Plus de musique
menu-speed = Rythme
menu-speed-name =
    { $speed ->
        [fast] Vif
        [instant] Éclair
       *[normal] Normal
    }
menu-speed-choice =
    { $speed ->
        [fast] Rythme vif
        [instant] Rythme éclair
       *[normal] Rythme normal
    }
menu-speed-chosen =
    { $speed ->
        [fast] Rythme vif, choisi
        [instant] Rythme éclair, choisi
       *[normal] Rythme normal, choisi
    }
menu-mute = Muet
menu-auto-roll = Lancer automatique
menu-reduced-motion = Moins d’animation
menu-switch =
    { $state ->
        [on] { $label } : oui
       *[off] { $label } : non
    }
menu-open = Ouvrir…
menu-save = Enregistrer…

## Help

help-goal = Remplis ton jardin en premier. La piste montre qui mène.
help-roll = À ton tour, lance deux dés. Le total dit quoi planter.
help-sizes = Une fleur prend une case. Un arbre en prend quatre, en carré.
help-plant = Clique là où tu veux planter. Sur écran tactile, touche deux fois.
help-no-room = Ce qui ne tient pas est perdu : pense aux arbres !
help-rabbit = Si tu tombes sur le lapin, il mange une case de ton jardin.
help-team-goal = Remplissez tous les jardins avant que le lapin remplisse ses assiettes.
help-team-no-room = Ce qui ne tient pas est offert. Un arbre sans place devient une fleur.
help-team-rabbit = Chaque case mangée remplit une assiette. Un jardin plein est à l’abri.
help-got-it = Compris
help-rules = Les règles
help-keys = Touches
key-enter = Entrée, Espace
key-presses = Lancer, planter, valider
key-arrows = Flèches
key-moves = Déplacer curseur ou sélection
key-tab = Tab
key-next = Autre bouton
key-escape = Échap
key-back = Menu ou retour
key-undo = Annuler, rétablir
key-zoom = Zoom (grand jardin)
key-mute = Avec ou sans son
key-spoken = { $key } : { $effect }.

## A server's refusals. Players read most of them, and the authors of scripts the rest.

no-because = Ce n’est pas possible : { $cause }.
no-malformed = Ce message ne suit pas le protocole : { $detail }.
no-too-large = Un message fait { $most } octets au plus.
no-hello = Une connexion commence par un seul hello, qui désigne un salon ou en ouvre un.
no-at = Cette commande a besoin du champ at de l’état du salon.
no-dice = Ce salon joue avec de vrais dés : un lancer doit donc donner ses dés.
no-token = Il faut un jeton : 32 chiffres hexadécimaux, à inventer et à garder.
no-old-client = Ce jeu et ce serveur n’ont pas la même version. Mets à jour le plus ancien.
no-other-origin = La page d’un autre site ne peut pas utiliser ce serveur. Derrière un proxy, donne au serveur son --public-url.
no-such-room = Aucun salon n’a ces lettres. Il a peut-être fermé.
no-such-album = Aucun album n’a cette clé.
no-such-route = Le serveur ne connaît pas cette requête.
no-such-seat = Personne n’a cette place. Quelqu’un vient peut-être de partir.
no-seats-full = Les { $most } places sont prises.
no-watchers-full = Ce salon ne peut pas accueillir plus de spectateurs.
no-log-full = Ce salon a atteint sa limite de jeu. Ouvres-en un nouveau.
no-server-full = Le serveur est complet. Réessaie dans un moment.
no-garden-too-large = En ligne, un jardin fait { $most } × { $most } au plus.
no-started = La partie a commencé. Tu peux regarder, et jouer à la suivante.
no-team-at-once = En équipe, on s’offre des cadeaux : on joue donc toujours chacun son tour.
no-host-only = C’est réservé à l’hôte.
no-not-your-seat = Pour cela, il te faut une place à toi.
no-not-away = Cela ne vaut que pour la place d’une personne absente, ou qui fait attendre tout le monde.
no-not-open = L’hôte n’a pas cédé cette place.
no-not-a-bot = Seul un robot a un niveau.
no-not-your-turn = Ce n’est pas ton tour.
no-not-local = Ce serveur ne répond qu’à son propre réseau. La personne qui s’en occupe peut changer cela avec --listen.
no-nothing-to-undo = Tu ne peux annuler que ton dernier coup, avant le lancer suivant.
no-stale = La partie a avancé entre-temps.
no-too-many-messages = Cela fait trop de messages à la fois. Doucement !
no-too-many-rooms = Trop de salons ont été ouverts depuis ton réseau. Attends une minute.
no-too-many-guesses = Trop de mauvais codes ont été essayés depuis ton réseau. Attends une minute.
no-too-many-sockets = Trop d’appareils sont connectés depuis ton réseau.
no-unavailable = Le serveur ne peut rien enregistrer pour le moment. Réessaie.
no-damaged = Ce salon est abîmé et ne peut pas s’ouvrir.
no-restarting = Le serveur redémarre.
no-replaced = Tu as ouvert ce salon dans trop de fenêtres, alors celle-ci l’a quitté.
no-unknown-name = Ce serveur ne connaît pas le nom dans cette adresse. La personne qui s’en occupe peut le lui donner avec --public-url.
no-upgrade = Cette adresse n’accepte qu’un WebSocket. Un proxy placé devant le serveur doit transmettre l’en-tête Upgrade.
cause-not-a-link = le lien d’un serveur ressemble à http://192.168.1.5:8080
cause-already-hosting = une autre copie du jeu accueille déjà des joueurs
cause-not-a-domain = un domaine est un nom public comme garden.example.org, sans port ni dossier
cause-no-family-key = le lien d’un album finit par #album= et sa clé
cause-local-link = cette adresse ne marche que sur ce Wi-Fi
cause-other-rules = l’un des coups est contraire aux règles
cause-not-a-code = le code d’un salon a { $letters } lettres, sans voyelles ni chiffres
cause-incomplete-link = il faut le lien entier du salon, qui finit par ?room= et ses lettres

## Starting a server

serve-listening = À l’écoute sur { $address }
serve-also = Et aussi sur { $address }
serve-scan = Ouvre { $address } sur chaque appareil, ou scanne ceci :
serve-no-site = Ce serveur n’a pas de site : seul le jeu installé sur ordinateur peut l’utiliser. Lance-le avec scripts/serve, ou ajoute --site.
serve-how-to-stop = Ctrl-C arrête le serveur. Ses salons sont conservés.
serve-no-folder = le dossier de données est inutilisable, alors indique un fichier avec --database : { $cause }
serve-other-database = --database attend un fichier, ou une URL qui commence par postgres://
serve-not-a-site = { $folder } n’est pas le site compilé : il n’y a pas de fichier index.html
serve-cannot-listen = impossible d’écouter sur { $address } : { $cause }. Choisis une autre adresse avec --listen
serve-cannot-store = impossible de conserver les salons dans { $place } : { $cause }
serve-later-schema = { $place } est en version { $found }, trop récente. Ce serveur connaît la version { $known }
serve-in-use = un autre serveur utilise { $place }. Arrête-le, ou donne un autre fichier à celui-ci avec --database
serve-local-only = Le serveur ne répond qu’aux appareils du réseau local. Tous peuvent entrer, alors choisis un réseau de confiance.
serve-everyone = Le serveur répond à quiconque peut joindre cette adresse. Hors de chez toi, place-le derrière HTTPS.
serve-local-link = Cette adresse ne marche que sur ce réseau. Pour quelqu’un au loin, utilise --domain, ou un tunnel et --public-url.
serve-certifying = Le serveur répond à tous dès qu’il a un certificat pour { $domain }. Le journal dira quand.
serve-no-certificate = impossible d’obtenir un certificat : { $cause }

## Playing online

reaction-wave = Coucou !
reaction-heart = J’adore !
reaction-laugh = Ha ha !
reaction-wow = Waouh !
reaction-clap = Bravo !
online-title = Jeu en ligne
online-about = Chacun joue sur son appareil, côte à côte ou de très loin.
online-elsewhere = Les salons sont sur la page du serveur, qui a son propre album.
online-needs-server = Pour jouer en ligne, demande le lien du serveur à qui s’en occupe dans ta famille.
online-open = Nouveau salon
online-open-seats = Qui es-tu ?
online-join = Rejoindre
online-other-server = Autre serveur
online-return = Retour à { $room }
online-code-title = Quel salon ?
online-code-help = Tape ses six lettres, ou colle son lien.
online-server-title = Quel serveur ?
online-server-help = Colle son lien, comme http://192.168.1.5:8080
online-bad-address = Réessaie : { $cause }.
online-bad-certificate = Le certificat du serveur n’est pas fiable. Vérifie le lien et la date de cet appareil. On continue d’essayer.
online-connecting = Recherche du salon…
online-unreachable = Le serveur ne répond pas. Vérifie le lien et le Wi-Fi. On continue d’essayer.
online-reconnecting = Reconnexion…
online-refused = Impossible d’afficher la partie du salon : { $cause }.
online-join-in = Viens !
online-copy = Copier
online-copied = Le lien du salon est copié. Envoie-le aux autres.
online-not-copied = Impossible de copier le lien. Le voici : { $link }
online-take-seat = Prendre place
online-add-bot = Robot
online-leave = Sortir
online-leave-title = Sortir du salon ?
online-leave-question = Tu laisses ta place. Si une partie est en cours, un robot la finit pour toi.
online-game = { $way }. { $shape }
online-waiting-for-more = On attend un autre jardinier
online-waiting-for = { $name } va lancer la partie
online-waiting-for-host = L’hôte va lancer la partie
online-change = Changer
online-room = Le salon
online-your-turn = À toi ! Le jardin de Nancy Zinzin
online-away = { $name } s’absente
online-away-kept = { $name } n’est pas là. Sa place est gardée, et l’hôte peut la confier à un robot.
online-away-choice = { $name } n’est pas là. Tu peux attendre, confier sa place à un robot, ou la céder à un autre appareil.
online-stood-in = { $name } n’est pas là, et un robot joue à sa place.
online-seat-open = Tout appareil de ce salon peut maintenant jouer pour { $name }.
online-seat-next = Tu joues la prochaine partie
online-seat-claimed = { $name } joue maintenant sur un autre appareil.
online-seat-removed = { $name } n’a plus de place dans ce salon.
online-stand-in = Robot
online-hand-over = Céder
online-claim = C’est moi
online-claim-seat = Je suis { $name }
online-go-on = Suite ?
online-said-here = { $name } est là.
online-said-connected = La connexion est revenue.
online-said-reaction = { $name } : { $reaction }
online-watch = Viens voir !
online-blocked = Le serveur répond, mais la connexion du jeu ne passe pas. La personne qui s’en occupe devrait vérifier son proxy. On continue d’essayer.
online-watching = Tu regardes
party-at-once = Tous à la fois
party-in-turn = Chacun son tour
party-you = Toi
party-done = Fini !
party-said-done = Ton tour est fini. On attend { $names }.
online-ask-seat = Jouer après
online-idle = On attend { $name }
online-idle-choice = { $name } ne répond plus depuis un moment. Tu peux attendre, confier sa place à un robot, ou la céder à un autre appareil.
online-left = { $name } a quitté le salon, et un robot finit la partie à sa place.
online-stay = Plus tard
online-give-up = Arrêter
online-give-up-title = Arrêter la partie ?
online-give-up-question = Elle s’arrête pour tout le monde, personne ne gagne, et vous revenez au choix des places.
online-carry-on = Continuer
online-carry-on-title = Continuer ici ?
online-carry-on-question = Aucune des personnes qui ont une place ne répond. Tu peux continuer cette partie sur cet appareil seulement. Le salon reste comme il est.

## Hosting in the window, and inviting someone far away

hosting-phones = Jouer sur téléphones
hosting-about = Les téléphones sur ce Wi-Fi scannent un code. L’ordinateur fait le reste.
hosting-no-site = Les téléphones ont besoin du dossier site, à côté du programme. Dans les sources du jeu, cette commande crée ce qu’il leur faut : scripts/web build
hosting-failed = Cet ordinateur ne peut pas accueillir la partie : { $cause }.
hosting-no-phone = Aucun téléphone ? Prends ce Wi-Fi, pas l’invité, et autorise le jeu dans le pare-feu.
far-title = Au loin ?
far-wifi-only = Ce Wi-Fi seul
far-local-link = Ce lien ne marche que sur ce Wi-Fi. Pour les autres, appuie sur « Au loin ? » dans un salon.
far-how = Le lien de ce salon ne marche que sur ce Wi-Fi. Pour quelqu’un au loin, l’ordinateur hôte a besoin d’un tunnel ou d’un domaine. Son README.txt donne les étapes.
far-how-here = Le lien de ce salon ne marche que sur ce Wi-Fi. Pour quelqu’un au loin, ouvre un tunnel vers { $address } et saisis son adresse publique. README.txt donne les étapes.
far-through = Les liens passent par { $address }. Ils marchent partout, tant que ce tunnel est ouvert.
far-enter = Adresse publique
far-tunnel-help = Colle l’adresse du tunnel, ou laisse vide pour t’en passer.

## The family’s album on a server

family-title = Sur tout appareil
family-this-computer = cet ordinateur
family-offer = Un serveur ({ $server }) peut garder cet album, avec ses noms et ses parties, pour qu’il soit à jour sur tous vos appareils. Seul votre lien l’ouvre.
family-no-server = Un serveur peut garder un album pour tous vos appareils. Si vous en avez un, saisis son lien. « Jouer sur téléphones », sur un ordinateur, en crée un.
family-keep = Garder là
family-enter = Saisir le lien
family-link-help = Colle le lien de l’album de ta famille.
family-asking = Recherche de l’album…
family-in-step = Scanne-le avec chaque appareil de la famille. Qui l’a peut voir et modifier l’album.
family-in-step-nearby = Scanne-le avec chaque appareil de la famille, sur ce Wi-Fi seulement. Qui l’a peut voir et modifier l’album.
family-key-unsaved = La nouvelle clé ne peut pas être gardée ici, alors l’album attend. Fais de la place sur cet appareil.
family-unreachable = Le serveur ne répond pas. Cet appareil garde son album et se mettra à jour plus tard.
family-missing = L’album de la famille a une nouvelle clé, ou n’est plus sur son serveur. Cet appareil garde le sien. Pour le mettre à jour, scanne à nouveau le code.
family-copied = Le lien de l’album est copié. Ne le donne qu’à la famille.
family-new-key = Nouvelle clé
family-new-key-question = L’ancien lien ne marchera plus. Les autres appareils devront scanner le nouveau.
family-delete-question = Le serveur oublie l’album de la famille. Chaque appareil garde ce qu’il a.
family-stop = Arrêter ici
family-stop-question = Cet appareil garde ce qu’il a, et ne se met plus à jour avec les autres.
family-join-title = De la famille ?
family-join-question = Si oui, l’album de cet appareil part sur le serveur de la famille ({ $server }), et les deux albums n’en font qu’un. Un invité n’envoie rien et n’en voit rien.
family-switch-question = Cet appareil suit déjà un album de famille. Oui le quitte et envoie tout son contenu au nouveau ({ $server }).
family-yes = Oui, famille
family-no = Non, invité
family-save-question = Un navigateur peut vider sa mémoire, et tes dernières parties ne sont qu’ici. Exporter l’album dans un fichier ?
family-icon-question = Cette icône démarre avec un album vide. Saisis le lien de ta famille, ou exporte l’album depuis le navigateur et importe-le ici.

## Nancy’s voice, and gamepads

speech-title = La voix de Nancy
speech-now =
    { $talk ->
        [off] Nancy parle : jamais
        [little] Nancy parle : aux petits
       *[everything] Nancy parle : toujours
    }
speech-name =
    { $talk ->
        [off] Jamais
        [little] Aux petits jardiniers, et quand on la touche
       *[everything] Toujours, pour jouer à l’oreille
    }
speech-help = Touche Nancy, et elle te dit quoi faire. En ligne, un appareil par pièce suffit.
speech-no-voice = Cet appareil n’a pas de voix française à lui, alors Nancy se tait. Ajoutes-en une dans ses réglages vocaux.
speech-no-service = Cet appareil n’a aucune voix à lui, alors Nancy se tait. Sous Linux, installe speech-dispatcher et espeak-ng.
key-nancy = Demander à Nancy
pad-not-yours = C’est à { $name }, sur une autre manette.
pad-cannot-type = Il faut pour cela un clavier ou un écran tactile.
pad-or-type = Pour écrire un nom, appuie sur une touche ou sur l’écran.

## What Nancy says aloud, to a child who cannot read: short, warm and a little daft. Any three ways will do for $take.

nancy-hello = Bonjour, mon petit radis ! Touche-moi quand tu veux.
nancy-turn =
    { $take ->
        [0] { $name }, à toi ! Lance les dés !
        [1] Debout, { $name } ! Secoue les dés !
       *[2] Voici { $name } ! Lance, mon petit chou !
    }
nancy-cry =
    { $take ->
        [0] Oh là là !
        [1] Nom d’une citrouille !
       *[2] Saperlipopette !
    }
nancy-rolled =
    { $outcome ->
        [tree] Un grand arbre !
        [flower] Une fleur !
        [tree-and-flower] Un arbre et une fleur !
        [two-flowers] Deux fleurs !
        [two-trees] Deux grands arbres !
       *[rabbit] Voilà le lapin !
    }
nancy-gift =
    { $take ->
        [0] Un cadeau pour { $name } ! Comme c’est gentil !
        [1] Plus de place ici, alors c’est un cadeau pour { $name } !
       *[2] Livraison spéciale pour { $name } !
    }
nancy-no-room = Oh, zut ! Pas de place pour ça.
nancy-bite =
    { $take ->
        [0] Miam, miam ! Coquin de lapin !
        [1] Hé ! Ce n’était pas de la salade !
       *[2] Grignoti, grignota. Tant pis, ça repoussera !
    }
nancy-no-bite =
    { $take ->
        [0] Ha ! Pas de dîner pour le lapin !
        [1] Pas aujourd’hui, grandes oreilles !
       *[2] Rien à grignoter ! Hop, à la maison !
    }
nancy-won = { $name } a rempli son jardin ! Hourra, et chapeau !
nancy-team-won = Tous les jardins sont pleins ! On a réussi ! J’embrasserais un chou !
nancy-rabbit-won = Le lapin a trop mangé, et il a sommeil. On réessaie ?
nancy-award = Une cocarde pour { $name } : { $title } !
nancy-plant =
    { $item ->
        [flower] Touche une case qui brille pour planter ta fleur !
       *[tree] Trouve quatre cases vides côte à côte, et plante ton arbre !
    }
nancy-real-dice = Lance tes propres dés, puis touche ceux qui sont pareils.
nancy-wait = C’est { $name } qui joue. Regardons !
nancy-away = On attend { $name }. Dans la cabane à outils, peut-être ? Demande à un grand !
nancy-back = Te voilà, { $name } !
nancy-looking = On jette juste un coup d’œil. Touche le gros bouton pour revenir.
nancy-replay = Voici toute la partie encore une fois. Installe-toi et regarde !
nancy-dialog = Choisis ce qui te plaît. La petite croix te ramène en arrière.
nancy-home = Coucou ! Choisis un portillon. Le premier, c’est pour jouer ensemble !
nancy-set-up = Qui joue ? Choisissez vos têtes et un jardin, puis touchez le gros bouton rouge !
nancy-tour = Suis mes petites pierres ! Touche un jardin, et on fait la course.
nancy-album = Voici tous tes jardins et tes cocardes. Regarde bien !
nancy-online = Ouvre un salon pour tes amis, ou rejoins le leur. Un grand peut t’aider !
nancy-take-a-seat = Il y a une place pour toi ! Touche le gros bouton, et dis-moi ton nom.
nancy-lobby = On attend tout le monde. Et après, c’est parti !
nancy-roll-off = Qui commence ? Les dés vont le dire !
nancy-results = Quels beaux jardins ! Touche le gros bouton pour jouer encore.
nancy-review = Voici comment la course s’est passée. Touche une tête pour en voir plus.
