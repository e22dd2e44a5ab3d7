### Model-translated from locales/en/garden.ftl. docs/languages.md says how to correct it.

## This language

language-name = Português
language-voices = pt-BR pt
decimal = { $whole },{ $fraction }

## Choosing a language

language-title = Idioma
language-in-other-words =
    { $tag ->
        [zh] Chinês
       *[other] { $tag }
    }
language-no-font = Este computador não tem uma fonte para esse idioma. Instale uma, como a Noto Sans CJK para o chinês, e abra o jogo de novo.
language-not-fetched = Não foi possível baixar esse idioma. Verifique a conexão e escolha de novo.
cause-language = o idioma deve ser um destes: { $tags }

## Why a value or a move is refused. A cause is a whole clause that follows a colon, or "Sorry,".

cause-name-empty = um nome precisa de pelo menos um caractere
cause-name-too-long = um nome tem no máximo { $most } caracteres, e este tem { $length }
cause-name-control = um nome não pode ter um caractere de controle ({ $code })
cause-name-invisible = um nome precisa de pelo menos um caractere visível
cause-name-taken = dois jardineiros têm o nome { $name }; cada um precisa de um nome só seu
cause-seat-count = uma partida tem de { $fewest } a { $most } jardineiros, e não { $count }; sozinho, só contra o coelho
cause-size = o tamanho de um jardim é um número inteiro de { $least } a { $most }
cause-seed = a chave da sorte é um número inteiro de 0 a { $most }
cause-level = o nível de um robô é easy, medium ou hard
cause-face = os rostos são ladybird, frog, hedgehog, duck, bee, snail, fox, mouse, mole e owl, ou nancy para um robô
cause-face-taken = dois jardineiros têm o rosto { $face }; cada um precisa de um rosto só seu
cause-face-nancy = só um robô pode ter o rosto nancy, e { $name } é uma pessoa
cause-face-stray = o rosto { $face } não tem vaga; indique no máximo um rosto, logo depois do seu jardineiro ou robô
cause-die = um dado mostra de 1 a 6, e não { $pips }
cause-total = dois dados somam de 2 a 12
cause-square = a casa { $at } fica fora do jardim
cause-map-size =
    { $rows ->
        [0] tem { $rows } linhas, mas o tamanho de um jardim é um número inteiro de { $least } a { $most }; separe as linhas com /, como em ---/-f-/---
        [one] tem { $rows } linha, mas o tamanho de um jardim é um número inteiro de { $least } a { $most }; separe as linhas com /, como em ---/-f-/---
       *[other] tem { $rows } linhas, mas o tamanho de um jardim é um número inteiro de { $least } a { $most }; separe as linhas com /, como em ---/-f-/---
    }
cause-map-ragged =
    { $found ->
        [0] a linha { $row } tem { $found } casas, mas um jardim de { $rows } linhas precisa de { $rows }
        [one] a linha { $row } tem { $found } casa, mas um jardim de { $rows } linhas precisa de { $rows }
       *[other] a linha { $row } tem { $found } casas, mas um jardim de { $rows } linhas precisa de { $rows }
    }
cause-map-letter = { $letter } não é uma casa: use - para casa vazia, f para flor, t para parte de uma árvore e o para lago
cause-map-planted = um jardim começa com terra e lagos, por isso use apenas - e o
cause-off-grid =
    { $item ->
        [flower] uma flor em { $at } ficaria fora do jardim
       *[tree] uma árvore em { $at } ficaria fora do jardim
    }
cause-taken = a casa { $at } está ocupada
cause-pond = a casa { $at } é um lago
cause-fenced = a cerca não deixa o coelho entrar, por isso ele não come nada
cause-pond-off-grid = o lago em { $at } fica fora do jardim
cause-too-little-soil = é preciso deixar pelo menos { $least } casas de terra, e assim você deixa { $soil }
cause-head-start-fills = encheria o jardim
cause-head-start-turns = a vantagem é um número inteiro de turnos, como 2
cause-head-start-too-large = essa vantagem é grande demais: o máximo neste jardim é { $most }
cause-advantage-stray = a cerca, as mudas, little ou a vantagem valem para uma só vaga; indique uma vez, logo depois do seu jardineiro ou robô
cause-little-computer = só uma pessoa pode ser um pequeno jardineiro; um robô pode ter mudas e cerca
cause-rabbit = o coelho é sleepy, hungry, greedy ou um número de mordidas de 1 a { $most }
cause-size-and-garden = indique um tamanho ou um jardim, mas não os dois
cause-day = a data é escrita com o ano primeiro, como 2026-12-25
cause-daily-and-more = o jardim do dia aceita no máximo um jardineiro, e não aceita robô, tamanho, jardim, chave da sorte, dados reais, equipe nem variantes
cause-no-match = nenhuma partida começou
cause-roll-first = não há nada para plantar antes de lançar os dados
cause-plant-first = ainda há algo para plantar
cause-already-won = alguém já venceu a partida
cause-no-rabbit = o coelho não vem com esse lance
cause-nothing-there = na casa { $at } não cresce nada que o coelho possa comer
cause-too-large-to-review = só há análise para jardins de até { $most } × { $most }, e estes são de { $side } × { $side }
cause-no-team-review = só há análise para uma corrida, e esta é uma partida em equipe

## Refusals that stand alone

misfit-off-grid =
    { $item ->
        [flower] Uma flor em { $at } ficaria fora do jardim
       *[tree] Uma árvore em { $at } ficaria fora do jardim
    }
misfit-taken = A casa { $at } está ocupada
misfit-pond = A casa { $at } é um lago
name-empty = Um nome precisa de pelo menos um caractere
name-too-long = Um nome tem no máximo { $most } caracteres, e este tem { $length }
name-control = Um nome não pode ter um caractere de controle ({ $code })
name-invisible = Um nome precisa de pelo menos um caractere visível
name-taken = Dois jardineiros têm o nome { $name }; cada um precisa de um nome só seu

## Gardeners

level =
    { $level ->
        [easy] Fácil
        [medium] Médio
       *[hard] Difícil
    }
creature =
    { $creature ->
        [ladybird] Joaninha
        [frog] Sapo
        [hedgehog] Ouriço
        [duck] Pato
        [bee] Abelha
        [snail] Caracol
        [fox] Raposa
        [mouse] Ratinho
        [mole] Toupeira
        [owl] Coruja
       *[nancy] Nancy
    }
bot-title =
    { $level ->
        [easy] { $name } (robô fácil)
        [medium] { $name } (robô médio)
       *[hard] { $name } (robô difícil)
    }

## The dice. $dice is a sum such as 3 + 4 = 7, and $totals a list such as 2, 4 or 8.

dice-reading =
    { $outcome ->
        [tree] { $dice }: árvore
        [flower] { $dice }: flor
        [tree-and-flower] { $dice }: árvore e flor
        [two-flowers] { $dice }: duas flores
        [two-trees] { $dice }: duas árvores
       *[rabbit] { $dice }: o coelho
    }
would-win = Vence com { $totals }!
roll-table-line =
    { $outcome ->
        [tree] { $totals }: uma árvore.
        [flower] { $totals }: uma flor.
        [tree-and-flower] { $totals }: uma árvore e uma flor.
        [two-flowers] { $totals }: duas flores.
        [two-trees] { $totals }: duas árvores.
       *[rabbit] { $totals }: o coelho.
    }
list-comma = { $earlier }, { $next }
list-or = { $earlier } ou { $last }

## What happens in a game, typed in a terminal or spoken by a screen reader. $at is a row and a column.

told-goes-first = { $name } começa.
told-fenced-out = A cerca não deixa o coelho entrar.
told-became-flower = Não cabe uma árvore, então ela vira uma flor!
told-gift =
    { $item ->
        [flower] A flor é um presente para { $name }!
       *[tree] A árvore é um presente para { $name }!
    }
told-offered-little =
    { $item ->
        [flower] Ache um lugar para uma flor.
       *[tree] Ache um lugar para uma árvore.
    }
told-rabbit-goes-on = Ele vai pulando até o jardim de { $name }.
told-bites = É a mordida { $taken } de { $bites }.
spoken-bites-so-far = Mordidas do coelho até agora: { $taken } de { $bites }.
told-garden-safe = O jardim de { $name } está cheio e a salvo para sempre!
told-team-won = Todos os jardins estão cheios. Todo mundo vence!
told-rabbit-won = Que banquete! O coelho vence.
team-won = Conseguimos!
rabbit-won = O coelho vence
told-offered =
    { $item ->
        [flower] { $places ->
            [0] Uma flor cabe em { $places } lugares.
            [one] Uma flor cabe em { $places } lugar.
           *[other] Uma flor cabe em { $places } lugares.
        }
       *[tree] { $places ->
            [0] Uma árvore cabe em { $places } lugares.
            [one] Uma árvore cabe em { $places } lugar.
           *[other] Uma árvore cabe em { $places } lugares.
        }
    }
no-room =
    { $item ->
        [flower] Não há espaço para uma flor.
       *[tree] Não há espaço para uma árvore.
    }
typed-roll-off-roll = { $name } tirou { $total }
typed-roll-off-restart = Vamos recomeçar, porque { $name } também tirou { $total }.
typed-roll-off-and-so-on =
    { $restarts ->
        [one] E assim por diante: { $restarts } empate ao todo, até que enfim...
       *[other] E assim por diante: { $restarts } empates ao todo, até que enfim...
    }
typed-rolled =
    { $outcome ->
        [tree] { $name } tira { $dice }: uma árvore.
        [flower] { $name } tira { $dice }: uma flor.
        [tree-and-flower] { $name } tira { $dice }: uma árvore e uma flor.
        [two-flowers] { $name } tira { $dice }: duas flores.
        [two-trees] { $name } tira { $dice }: duas árvores.
       *[rabbit] { $name } tira { $dice }: o coelho.
    }
typed-no-room =
    { $item ->
        [flower] Uma flor cabe em 0 lugares: não há espaço, por isso ela fica de fora.
       *[tree] Uma árvore cabe em 0 lugares: não há espaço, por isso ela fica de fora.
    }
typed-turn-lost = { $name } perde a vez.
typed-planted =
    { $item ->
        [flower] { $name } planta uma flor em { $at }.
       *[tree] { $name } planta uma árvore em { $at }.
    }
typed-eaten =
    { $item ->
        [flower] O coelho come a flor em { $at }.
       *[tree] O coelho come parte de uma árvore em { $at }.
    }
typed-nothing-to-eat = O coelho não acha nada para comer.
spoken-turn =
    { $left ->
        [0] É a vez de { $name }. Faltam { $left } casas.
        [one] É a vez de { $name }. Falta { $left } casa.
       *[other] É a vez de { $name }. Faltam { $left } casas.
    }
spoken-rolled =
    { $outcome ->
        [tree] { $name } tirou { $total }: uma árvore.
        [flower] { $name } tirou { $total }: uma flor.
        [tree-and-flower] { $name } tirou { $total }: uma árvore e uma flor.
        [two-flowers] { $name } tirou { $total }: duas flores.
        [two-trees] { $name } tirou { $total }: duas árvores.
       *[rabbit] { $name } tirou { $total }: o coelho.
    }
spoken-turn-lost = Perdeu a vez.
spoken-planted =
    { $item ->
        [flower] Flor plantada na linha { $row }, coluna { $column }.
       *[tree] Árvore plantada na linha { $row }, coluna { $column }.
    }
spoken-eaten =
    { $item ->
        [flower] O coelho roeu a flor da linha { $row }, coluna { $column }.
       *[tree] O coelho roeu a árvore da linha { $row }, coluna { $column }.
    }
spoken-nothing-to-eat = O coelho não achou nada para comer.
spoken-won =
    { $rounds ->
        [one] { $name } vence em { $rounds } rodada!
       *[other] { $name } vence em { $rounds } rodadas!
    }

## Hints

hint-reason =
    { $reason ->
        [fills-garden] Enche o jardim
        [next-flower-fills] Depois só falta uma flor
        [next-tree-fills] Depois só falta uma árvore
        [only-place] O único lugar onde cabe
        [fills-gap] Aí não caberia uma árvore
        [leaves-room] { $trees ->
            [one] Ainda cabe mais { hint-trees } árvore
           *[other] Ainda cabem mais { hint-trees } árvores
        }
        [most-places] Deixa mais lugares para árvore
       *[near-gap] Quase dá para mais uma árvore
    }
hint-clause =
    { $reason ->
        [fills-garden] enche o jardim
        [next-flower-fills] assim a próxima flor pode encher o jardim
        [next-tree-fills] assim a próxima árvore pode encher o jardim
        [only-place] é o único lugar onde cabe
        [fills-gap] enche um espaço onde não cabe uma árvore
        [leaves-room] { $trees ->
            [one] deixa espaço para mais { hint-trees } árvore
           *[other] deixa espaço para mais { hint-trees } árvores
        }
        [most-places] é o que deixa mais lugares para uma árvore
       *[near-gap] deixa um espaço onde quase cabe uma árvore
    }
hint-spoken =
    { $reason ->
        [fills-garden] Dica: linha { $row }, coluna { $column }. Enche o jardim.
        [next-flower-fills] Dica: linha { $row }, coluna { $column }. Assim a próxima flor pode encher o jardim.
        [next-tree-fills] Dica: linha { $row }, coluna { $column }. Assim a próxima árvore pode encher o jardim.
        [only-place] Dica: linha { $row }, coluna { $column }. É o único lugar onde cabe.
        [fills-gap] Dica: linha { $row }, coluna { $column }. Enche um espaço onde não cabe uma árvore.
        [leaves-room] { $trees ->
            [one] Dica: linha { $row }, coluna { $column }. Deixa espaço para mais { hint-trees } árvore.
           *[other] Dica: linha { $row }, coluna { $column }. Deixa espaço para mais { hint-trees } árvores.
        }
        [most-places] Dica: linha { $row }, coluna { $column }. É o que deixa mais lugares para uma árvore.
        [near-gap] Dica: linha { $row }, coluna { $column }. Deixa um espaço onde quase cabe uma árvore.
       *[none] Dica: linha { $row }, coluna { $column }.
    }
hint-trees =
    { $trees ->
        [1] uma
        [2] duas
        [3] três
        [4] quatro
        [5] cinco
        [6] seis
        [7] sete
        [8] oito
        [9] nove
        [10] dez
       *[other] { $trees }
    }

## Awards

award-title =
    { $award ->
        [so-close] Por um triz!
        [gift-giver] Grande coração
        [most-trees] A maior floresta
        [most-flowers] Mar de flores
        [rabbits-favourite] Banquete do coelho
        [never-bitten] Nem uma mordida
        [most-doubles] Dados gêmeos
        [highest-roll] Superlance
        [most-patient] Quanta paciência!
        [first-tree] Primeira árvore
        [first-flower] Primeira flor
        [went-first] Saiu na frente
        [tree-planter] Sombra fresca
        [flower-grower] Ramo de flores
        [green-fingers] Dedo verde
        [rabbit-feeder] Chef do coelho
        [dot-collector] Chuva de pontos
        [best-roll] Dados no ar
        [keen-gardener] Amor ao jardim
        [favourite-number] Número favorito
        [good-company] Boa companhia
        [first-roll] Lá vamos nós!
        [last-roll] Grande final
        [roll-off] Um, dois, três, já
       *[good-sport] Jogo limpo
    }
award-detail =
    { $award ->
        [so-close] { $figure ->
            [one] Só faltou { $figure } casa
           *[other] Só faltaram { $figure } casas
        }
        [gift-giver] { $figure ->
            [one] { $figure } presente dado
           *[other] { $figure } presentes dados
        }
        [most-trees] { $figure ->
            [0] { $figure } árvores
            [one] { $figure } árvore
           *[other] { $figure } árvores
        }
        [most-flowers] { $figure ->
            [0] { $figure } flores
            [one] { $figure } flor
           *[other] { $figure } flores
        }
        [rabbits-favourite] { $figure ->
            [0] { $figure } bons petiscos
            [one] { $figure } bom petisco
           *[other] { $figure } bons petiscos
        }
        [never-bitten] { $figure ->
            [0] { $figure } casas a salvo
            [one] { $figure } casa a salvo
           *[other] { $figure } casas a salvo
        }
        [most-doubles] { $figure ->
            [0] Dados iguais { $figure } vezes
            [one] Dados iguais { $figure } vez
           *[other] Dados iguais { $figure } vezes
        }
        [highest-roll] Um belo { $figure }!
        [most-patient] { $figure ->
            [0] { $figure } turnos de espera
            [one] { $figure } turno de espera
           *[other] { $figure } turnos de espera
        }
        [first-tree] Plantada na rodada { $figure }
        [first-flower] Plantada na rodada { $figure }
        [went-first] Tirou { $figure } e abriu o jogo
        [tree-planter] { $figure ->
            [0] { $figure } árvores
            [one] { $figure } árvore
           *[other] { $figure } árvores
        }
        [flower-grower] { $figure ->
            [0] { $figure } flores
            [one] { $figure } flor
           *[other] { $figure } flores
        }
        [green-fingers] { $figure ->
            [0] { $figure } casas em flor
            [one] { $figure } casa em flor
           *[other] { $figure } casas em flor
        }
        [rabbit-feeder] { $figure ->
            [0] { $figure } bons petiscos
            [one] { $figure } bom petisco
           *[other] { $figure } bons petiscos
        }
        [dot-collector] { $figure ->
            [0] Somou { $figure } pontos
            [one] Somou { $figure } ponto
           *[other] Somou { $figure } pontos
        }
        [best-roll] Chegou a tirar { $figure }
        [keen-gardener] { $figure ->
            [0] { $figure } turnos no jardim
            [one] { $figure } turno no jardim
           *[other] { $figure } turnos no jardim
        }
        [favourite-number] Os dados gostaram do { $figure }
        [good-company] { $figure ->
            [0] Plantou com { $figure } colegas
            [one] Plantou com { $figure } colega
           *[other] Plantou com { $figure } colegas
        }
        [first-roll] Começou com um { $figure }
        [last-roll] Terminou com um { $figure }
        [roll-off] Tirou { $figure } no sorteio
       *[good-sport] Jogou até o fim
    }

## The review. $turns is an average, such as 0.34.

review-lucky = Sorte nos dados: { $turns } turnos à frente da média
review-unlucky = Azar nos dados: { $turns } turnos atrás da média
review-no-luck = Os dados não ajudaram nem atrapalharam
review-lost = Plantar melhor poupa { $turns } turnos em média
review-nothing-lost = Nenhum turno perdido ao plantar
review-costliest = A rodada { $round } custou mais: { $turns } turnos em média
review-tiny-figure = menos de 0,01
review-too-large = Só há análise para jardins de até { $most } × { $most }, e estes são de { $side } × { $side }.
review-not-a-race = Só há análise para uma corrida.

## The tour and the garden of the day

date =
    { $month ->
        [1] { $day } de janeiro de { $year }
        [2] { $day } de fevereiro de { $year }
        [3] { $day } de março de { $year }
        [4] { $day } de abril de { $year }
        [5] { $day } de maio de { $year }
        [6] { $day } de junho de { $year }
        [7] { $day } de julho de { $year }
        [8] { $day } de agosto de { $year }
        [9] { $day } de setembro de { $year }
        [10] { $day } de outubro de { $year }
        [11] { $day } de novembro de { $year }
       *[12] { $day } de dezembro de { $year }
    }
date-without-year =
    { $month ->
        [1] { $day } de janeiro
        [2] { $day } de fevereiro
        [3] { $day } de março
        [4] { $day } de abril
        [5] { $day } de maio
        [6] { $day } de junho
        [7] { $day } de julho
        [8] { $day } de agosto
        [9] { $day } de setembro
        [10] { $day } de outubro
        [11] { $day } de novembro
       *[12] { $day } de dezembro
    }
season =
    { $season ->
        [spring] Primavera
        [summer] Verão
        [autumn] Outono
       *[winter] Inverno
    }
streak =
    { $days ->
        [0] { $days } dias seguidos
        [one] Série de { $days } dia
       *[other] { $days } dias seguidos
    }
plot =
    { $ponds ->
        [0] O jardim é de { $side } por { $side }, com { $ponds } casas de lago.
        [one] O jardim é de { $side } por { $side }, com { $ponds } casa de lago.
       *[other] O jardim é de { $side } por { $side }, com { $ponds } casas de lago.
    }
challenge-rival = Mesmos dados que { $name }
challenge-spoken = { $title }. { $advice } { $shape }
stars-one = Uma estrela por terminar! Vença e ganhe outra.
stars-two = Para ter três, ache os melhores lugares sem ajuda.
stars-three = Um jardim perfeito!
stars-spoken = Estrelas: { $stars } de três. { $caption }
tour-title = Tour da Nancy
tour-earlier = Estação anterior
tour-later = Próxima estação
tour-garden = Jardim { $number }
tour-stop =
    { $state ->
        [locked] Jardim { $number }, fechado
       *[open] Jardim { $number }. Estrelas: { $stars } de três
    }
tour-challenger = Quem joga: { $name }. Estrelas: { $stars }. Passar ao próximo jardineiro
tour-locked = Termine o jardim anterior para abrir este.
tour-next-plant =
    { $stars ->
        [one] Abre com { $stars } estrela
       *[other] Abre com { $stars } estrelas
    }
tour-opened =
    { $plant ->
        [rose] Agora crescem rosas nos seus jardins!
        [lavender] Agora cresce lavanda nos seus jardins!
        [maple] Agora crescem bordos nos seus jardins!
        [marigold] Agora crescem calêndulas nos seus jardins!
        [snowdrop] Agora crescem campainhas nos seus jardins!
       *[fir] Agora há pinheiros nos seus jardins!
    }
tour-lesson =
    { $garden ->
        [1] Uma árvore ocupa quatro casas. Ponha a flor onde não cabe uma árvore.
        [2] Ponha flores nas casas soltas e guarde o espaço grande para uma árvore.
        [3] As flores ficam numa ponta. Com uma no meio, já não cabe a árvore.
        [4] Qualquer árvore precisa da casa do meio, por isso deixe essa casa livre.
        [5] Plante uma árvore numa ponta, e vai caber outra ao lado.
        [6] Se um canteiro já tem flor, encha esse. Guarde o outro para uma árvore.
        [7] Aqui podem crescer três árvores, se cada uma ficar num cantinho.
        [8] Ponha as flores nas bordas. No meio, elas atrapalham as árvores.
        [9] Aqui cabem duas árvores, mas não se uma ficar bem no meio.
        [10] Cabem duas árvores em cantos opostos. Não ponha flores nesses cantos.
        [11] As flores ficam no alto ou na base. As árvores precisam da linha do meio.
        [12] Um lago cria cantinhos. Encha primeiro esses cantinhos de flores.
        [13] Encoste cada árvore na borda. Nunca plante bem no meio.
        [14] Deixe a linha do meio livre para as árvores enquanto puder.
        [15] Só cabe uma árvore. Encha antes as quatro pontas e guarde o lugar dela.
        [16] Guarde as duas pontas da escada para as árvores.
        [17] Ache as casas que nenhuma árvore alcança e ponha as flores nelas.
        [18] O lado estreito é para as flores, e o largo, para duas árvores.
        [19] Cabem três árvores em fila, se nenhuma deixar um vão estreito.
        [20] Conte antes de plantar: uma flor no lugar errado custa uma árvore inteira.
        [21] Cabe uma árvore em cada pá do moinho. Se uma já tem flor, ponha mais lá.
        [22] Cabem duas árvores, e ambas precisam da linha do meio. Comece pelos cantos.
        [23] Cabe uma árvore em cada braço e outra na base. As flores ficam entre elas.
       *[24] Cabem quatro árvores, uma em cada braço. Eu também sei disso: cuidado!
    }
tour-name = Usar outro nome em vez de { $name }
daily-title = Jardim do dia
daily-advice = Hoje todos têm este jardim. Com capricho, dá para vencer a Nancy!
daily-copied = O seu jardim foi copiado. Cole numa conversa.
daily-not-copied = Este computador não deixou copiar o seu jardim.
daily-heading = O Jardim Maluco da Nancy, { $day }
daily-won =
    { $rounds ->
        [one] { $name } venceu { $rival } em { $rounds } rodada!
       *[other] { $name } venceu { $rival } em { $rounds } rodadas!
    }
daily-lost =
    { $rounds ->
        [one] { $rival } venceu { $name } em { $rounds } rodada.
       *[other] { $rival } venceu { $name } em { $rounds } rodadas.
    }
daily-of = Jardim de { $day }
daily-other-counts = Este não é o jardim de hoje, mas as estrelas dele ainda valem.
daily-other-for-fun = Este não é o jardim de hoje, por isso é só por diversão: não vale estrelas.
daily-dated-counts = { $day }. As estrelas valem.
daily-dated-for-fun = { $day }. Só por diversão: não vale estrelas.
daily-today = Hoje

## The album

album-title = Nosso álbum
album-empty = Termine uma partida, e ela entra no álbum.
album-games = Partidas
album-save = Salvar álbum
album-open = Abrir álbum
album-member = { $name }. Vitórias: { $wins }. Em equipe: { $team }. Estrelas: { $stars }. Dias seguidos: { $days }. Jardins: { $gardens }.
more = Mais
album-wins = Vitórias
album-team-wins = Em equipe
album-stars = Estrelas
album-streak = Dias seguidos
album-gardens = Jardins
album-rosettes = Medalhas
album-awards = Medalhas: { $awards }.
album-others = Mais pessoas: { $count }
album-edit = Renomear ou remover { $name }
album-today = Jardim do dia, até três estrelas. { $stars }
album-stars-of = { $name }: { $stars }
album-page = Página { $page } de { $pages }
album-team-won = A equipe venceu no { $side } × { $side }
album-rabbit-won = O coelho venceu no { $side } × { $side }
album-award = { $title } × { $times }
album-no-awards = Ainda sem medalhas.
album-won = { $name } venceu no { $side } × { $side }
album-won-in = { $name } venceu: { $garden }
album-game = { $day }: { $names }. { $result }
album-merged = Esse álbum foi adicionado a este. Nomes nele: { $names }. Partidas nele: { $games }.
album-refused = Não é possível abrir esse álbum: { $cause }.
album-rename = Renomear
album-rename-help = Para juntar duas fichas, digite o nome da outra.
album-remove = Remover
album-remove-title = Remover esta ficha?
album-remove-question = { $name } vai sair do álbum, com todas as suas vitórias e estrelas. Dá para desfazer.
album-merge-title = A mesma pessoa?
album-merge-question = { $into } já está no álbum. { $name } é a mesma pessoa? Então todas as vitórias e estrelas vão para uma só ficha.
album-merge = Juntar
album-undo-rename = Desfazer: devolver a ficha e o nome a { $name }
album-undone = { $name } voltou ao álbum, como antes.

## The terminal: failures and gardens. $reason is a cause.

terminal-error = erro: { $reason }
terminal-no-output = não é possível escrever a saída: { $error }
terminal-no-input = não é possível ler a entrada: { $error }
terminal-no-window = esta versão não tem janela; jogue no terminal com `nancys-garden text`
terminal-input-ended = a entrada terminou antes da partida
terminal-cannot-write = não é possível gravar { $path }: { $error }
terminal-about-file = { $path }: { $reason }
terminal-garden-label =
    { $left ->
        [0] { $gardener }: jardim cheio
        [one] { $gardener }: falta { $left } casa
       *[other] { $gardener }: faltam { $left } casas
    }
terminal-rabbits-aim = O coelho vence na mordida número { $bites }.
terminal-victory =
    { $rounds ->
        [one] { $name } vence em { $rounds } rodada!
       *[other] { $name } vence em { $rounds } rodadas!
    }

## Text play. Commands, such as help and bot easy, are typed as they stand here.

text-title = O Jardim Maluco da Nancy
text-rules-aim =
    Encha o seu jardim antes dos outros. Uma flor (f) ocupa uma casa, e uma árvore
    (t), um bloco de 2 x 2. Na sua vez, o total de dois dados diz o que você ganha:
text-rules-outcome =
    { $outcome ->
        [tree] uma árvore
        [flower] uma flor
        [tree-and-flower] árvore e flor
        [two-flowers] duas flores
        [two-trees] duas árvores
       *[rabbit] o coelho
    }
text-rules-detail =
    O coelho come uma casa plantada do seu jardim. O que cabe tem de ser plantado,
    e o que não cabe fica de fora. Indique uma casa pela linha e depois pela
    coluna, como 0 1, e uma árvore pela sua casa de cima, à esquerda.
    Durante a partida, digite help para ver o que mais você pode pedir.
text-team-aim =
    Encham juntos todos os jardins antes que o coelho se farte. Uma flor (f) ocupa
    uma casa, e uma árvore (t), um bloco de 2 x 2. Na sua vez, o total de dois
    dados diz o que você ganha:
text-team-detail =
    O que não cabe no seu jardim é um presente, que você planta no próximo jardim
    com espaço. Uma árvore que não cabe em nenhum vira flor. O coelho come uma
    casa plantada do seu jardim ou, se ele estiver cheio, do próximo que não
    estiver. Indique uma casa pela linha e depois pela coluna, como 0 1, e uma
    árvore pela sua casa de cima, à esquerda. Durante a partida, digite help para
    ver o que mais você pode pedir.
text-twist-ponds = Um lago (o) não recebe plantas e não precisa ser preenchido.
text-twist-same-dice = Em cada rodada, todos têm o mesmo lance.
text-twist-fence = { $name } tem uma cerca, que não deixa o coelho entrar.
text-twist-seedlings = { $name } tem mudas: uma árvore que não cabe vira flor.
text-twist-head-start = { $name } começa com vantagem:
text-help-hint = sugere um lugar e explica o motivo
text-help-gardens = mostra todos os jardins
text-help-undo = desfaz o último plantio de uma pessoa
text-help-redo = joga de novo o que undo desfez
text-help-correct = anula um lance de dados reais digitado por engano
text-help-quit = sai do jogo e diz como continuar depois
text-ask-size = Qual é o tamanho dos jardins, de { $least } a { $most }? (Enter para { $usual })
text-ask-count = Quantos jardineiros, de { $fewest } a { $most }?
text-name-each = Digite cada nome. Para um robô, digite bot easy, bot medium ou bot hard.
text-ask-name = Nome para a vaga { $number }?
text-ask-dice = { $name }, quanto você tirou? (os dois dados)
text-ask-last-roll = { $name } encheu o jardim. Se o último lance digitado estava errado, digite correct; se não, pressione Enter.
text-ask-teams-last-roll = Com isso a partida acaba. Se o último lance digitado estava errado, digite correct; se não, pressione Enter.
text-ask-place =
    { $item ->
        [flower] { $name }, onde fica a flor? (linha coluna)
       *[tree] { $name }, onde fica o canto superior esquerdo da árvore? (linha coluna)
    }
text-sorry = Desculpe, { $reason }.
text-not-a-count = isso não é um número de jardineiros
text-line-too-long = essa linha é longa demais
text-line-not-text = essa linha não é texto UTF-8
text-not-a-pair =
    { $wanted ->
        [place] isso não são dois números inteiros: digite uma linha e uma coluna, como 0 1, ou help
       *[dice] isso não são dois números inteiros: digite o que cada dado mostra, como 3 4, ou help
    }
text-huge-number =
    { $wanted ->
        [place] esse número é grande demais: digite uma linha e uma coluna, como 0 1
       *[dice] esse número é grande demais: digite o que cada dado mostra, como 3 4
    }
text-welcome-back = Que bom que você voltou! Digite help para ver as regras e os comandos.
text-who-goes-first = Quem começa?
text-turn-heading = Rodada { $round }: { $gardener }
text-bites = Mordidas: { $eaten } de { $bites }.
text-would-win = Um total de { $totals } dá a vitória.
text-hint = Tente { $at }: { $reason }.
text-hint-bare = Tente { $at }.
text-undone = Jogada desfeita.
text-nothing-to-undo = não há nada plantado por uma pessoa para desfazer
text-redone = Jogada refeita.
text-nothing-to-redo = não há nada para refazer
text-corrected = Lance anulado.
text-nothing-to-correct = só é possível corrigir dados reais, depois de alguém digitar um lance
text-results = Resultado final
text-seed = A chave da sorte desta partida foi { $seed }.

## The advise command

advise-bad-garden = jardim inválido: { $reason }
advise-full = Este jardim está cheio.
advise-exact = Com as melhores jogadas, este jardim fica cheio em { $turns } turnos, em média.
advise-estimate = Com as melhores jogadas, estima-se que este jardim fique cheio em { $turns } turnos, em média.
advise-winning-totals = Totais que enchem o jardim neste turno: { $totals }.
advise-bad-rival = rival inválido: { $reason }
advise-too-many-rivals = uma partida tem no máximo { $most } rivais
advise-chance-exact = Prestes a lançar os dados, vence { $percent }% das vezes se todos fizerem as melhores jogadas.
advise-chance-estimate = Prestes a lançar os dados, estima-se que vença { $percent }% das vezes se todos fizerem as melhores jogadas.
advise-roll =
    { $outcome ->
        [tree] Um total de { $total } traz uma árvore.
        [flower] Um total de { $total } traz uma flor.
        [tree-and-flower] Um total de { $total } traz uma árvore e uma flor.
        [two-flowers] Um total de { $total } traz duas flores.
        [two-trees] Um total de { $total } traz duas árvores.
       *[rabbit] Um total de { $total } traz o coelho.
    }
advise-no-choice = Não há nada para escolher.
advise-plant =
    { $item ->
        [flower] Plante uma flor em { $at }: { $reason }.
       *[tree] Plante uma árvore em { $at }: { $reason }.
    }
advise-plant-bare =
    { $item ->
        [flower] Plante uma flor em { $at }.
       *[tree] Plante uma árvore em { $at }.
    }

## The review command

review-heading-exact = Sorte e habilidade em jardins de { $size }. Os números são exatos.
review-heading-estimates = Sorte e habilidade em jardins de { $size }. Os números são estimativas.
review-findings =
    { $luck }.
    { $lost }.
review-costliest-garden = A jogada mais cara, na rodada { $round }, custou { $turns } turnos em média. O jardim estava assim:
review-played = Jogada: { $plants }.
review-better = Melhor: { $plants }.
review-plant =
    { $item ->
        [flower] uma flor em { $at }
       *[tree] uma árvore em { $at }
    }
review-plants = { $earlier }, depois { $next }

## The simulate command

simulate-bad-count = a quantidade é um número inteiro de 1 a { $most }
simulate-bad-seats = { $reason }: indique --bot uma vez para cada vaga
simulate-progress = Partidas: { $done } de { $games }; tempo restante: { $time }
simulate-heading =
    { $games ->
        [one] { $games } partida em jardins de { $size }, chave da sorte { $seed }.
       *[other] { $games } partidas em jardins de { $size }, chave da sorte { $seed }.
    }
simulate-garden = Cada jardim é { $rows }.
simulate-team = A equipe: { $gardeners }.
simulate-row-team = A equipe
simulate-row-rabbit = O coelho
simulate-column-gardener = Jardineiro
simulate-column-wins = Vitórias
simulate-column-rate = Taxa
simulate-column-interval = Intervalo 95%
simulate-column-rounds = Rodadas
simulate-column-games = Partidas
simulate-interval = { $low }% a { $high }%
simulate-mean = Uma partida dura { $rounds } rodadas em média.

## Why a file is refused. Each is a clause about the file. Fields in quotation marks are never translated.

record-refused = { $file }: { $cause }
record-standard-input = entrada padrão
record-unreadable = não pode ser lido: { $cause }
record-too-large = tem mais de { $megabytes } MB, e nenhum registro de partida é tão grande
record-not-text = não é texto UTF-8, por isso pode ser uma imagem ou outro tipo de arquivo
record-empty = está vazio
record-other-kind = é outro tipo de arquivo, e não um deste jogo
record-cut-off = está cortado na linha { $line }
record-broken-json = tem um caractere a mais ou a menos na linha { $line }, coluna { $column }
record-malformed = tem um erro na linha { $line }: { $fault }
record-malformed-turn = tem um erro na linha { $line }: no turno { $turn }, { $fault }
record-later-format = está no formato { $format }, de uma versão mais nova do jogo; esta lê o formato { $known }
record-format-zero = indica o formato 0, e os formatos começam em 1
record-roll-off-count =
    { $rolls ->
        [0] o sorteio tem { $rolls } lances para { $seats } jardineiros
        [one] o sorteio tem { $rolls } lance para { $seats } jardineiros
       *[other] o sorteio tem { $rolls } lances para { $seats } jardineiros
    }
record-roll-off-repeats = há um total repetido no sorteio, por isso essa tentativa não pode ter valido
record-bad-ponds = os lagos são impossíveis: { $cause }
record-bad-head-start = a vantagem de { $name } é impossível: { $cause }
record-illegal = o turno { $turn } ({ $name }) quebra as regras: { $cause }
record-plants-too-much = planta mais do que o lance dá, ou mais do que cabe
record-unfinished = algo que cabe não foi plantado, e só o último turno pode ficar incompleto
record-bite-missing = o coelho veio, mas falta a casa que ele comeu
record-field-missing = falta "{ $field }"
record-field-repeated = um campo aparece duas vezes
record-field-album = algo ali não está como o jogo escreve num álbum
record-field-format = "format" é um só número inteiro, sem aspas
record-field-size = "size" é um número inteiro de { $least } a { $most }, sem aspas
record-field-seed = "seed" é um número inteiro de 0 a { $most }, sem aspas
record-field-real-dice = "real_dice" é true ou false, sem aspas
record-field-same-dice = "same_dice" é true ou false, sem aspas
record-field-ponds = "ponds" é uma lista de casas, como [[0, 3], [3, 0]]
record-field-fence = "fence" é true ou false, sem aspas
record-field-seedlings = "seedlings" e "little" são true ou false, sem aspas
record-field-bites = "bites" é um número inteiro de 1 a { $most }
record-field-head-start = "head_start" contém "trees" e "flowers", duas listas de casas como [[0, 0]]
record-field-gardeners = "gardeners" é uma lista em que cada item tem um "name"
record-field-name = "name" é um texto entre aspas
record-field-bot = "bot" é "easy", "medium" ou "hard"
record-field-roll-off = "roll_off" contém "restarts" e "dice"
record-field-restarts = "restarts" é um número inteiro a partir de 0, sem aspas
record-field-roll-off-dice = o sorteio tem dois dados para cada jardineiro, como [[4, 6], [6, 6]]
record-field-turns = "turns" é uma lista em que cada item tem o seu "dice"
record-field-dice = "dice" são dois números de 1 a 6, como [3, 4]
record-field-planted = "planted" é uma lista de casas, como [[0, 0], [2, 1]]
record-field-eaten = "eaten" é uma só casa, como [0, 1]
record-field-challenge = "challenge" contém "tour" com o número de um jardim, ou "daily" com uma data

## The replay command

record-turns =
    { $count ->
        [0] { $count } turnos
        [one] { $count } turno
       *[other] { $count } turnos
    }
record-legal =
    { $rounds ->
        [0] Partida válida em jardins de { $side } × { $side }, chave da sorte { $seed }: { $turns } em { $rounds } rodadas.
        [one] Partida válida em jardins de { $side } × { $side }, chave da sorte { $seed }: { $turns } em { $rounds } rodada.
       *[other] Partida válida em jardins de { $side } × { $side }, chave da sorte { $seed }: { $turns } em { $rounds } rodadas.
    }
record-to-plant =
    { $item ->
        [flower] { $name } tem uma flor para plantar.
       *[tree] { $name } tem uma árvore para plantar.
    }
record-rolls-next = Agora é a vez de { $name } lançar os dados.

## Why a file cannot be read or written. Each is a clause that follows a colon.

storage-not-found = esse arquivo ou pasta não existe
storage-not-allowed = é só de leitura, ou você não tem permissão para usar
storage-read-only-disk = o disco é só de leitura
storage-full = não há mais espaço
storage-is-a-folder = é uma pasta, e não um arquivo
storage-not-a-folder = parte do caminho é um arquivo, e não uma pasta
storage-taken = outro programa pôs ali um arquivo com esse nome
storage-too-large = ficaria grande demais para abrir de novo
storage-bad-name = nenhum arquivo pode ter esse nome
storage-not-text = não é texto UTF-8
storage-other = o sistema diz “{ $message }”

## Saving in the terminal

storage-record-exists = { $file } já existe; grave num arquivo novo, ou acrescente --resume para continuar com este
storage-record-unwritable = não é possível gravar a partida em { $file }: { $cause }
storage-record-needs-file = --record precisa de um arquivo e não pode escrever na saída padrão
storage-resume-needs-file = --resume precisa de um arquivo e não pode ler a entrada padrão; salve antes o registro num arquivo
storage-bad-option = { $option } { $value }: { $cause }
storage-every-step-saved = Cada passo fica salvo. Se parar, continue depois com:
storage-saved = A partida foi salva. Continue com:
storage-copy-to-resume = Para continuar, copie isto para um arquivo e use --resume:
storage-copy-to-keep = Não foi possível salvar o registro. Para ficar com ele, copie isto para um arquivo:
storage-cannot-save = aviso: não é possível salvar a partida: { $cause }. O jogo continua.
storage-cannot-save-to = aviso: não é possível salvar a partida em { $file }: { $cause }. O jogo continua.
storage-browser-full = o armazenamento deste navegador está cheio
storage-browser-blocked = o armazenamento deste navegador está bloqueado

## The window's notices. $cause is a clause.

ui-game-title = O Jardim Maluco da Nancy
ui-unsaved = Não foi possível salvar a partida: { $cause }. Você pode continuar, mas vai perder a partida quando sair.
ui-unsaved-settings = Não foi possível salvar essa mudança: { $cause }. Ela será esquecida quando você sair.
ui-unsaved-album = Não foi possível guardar o álbum: { $cause }. As novidades vão se perder quando você sair, a não ser que você o salve num arquivo.
ui-unsaved-room = Não foi possível lembrar esta sala: { $cause }. Se você sair desta tela, a sua vaga terá de ser cedida a você de novo.
ui-unreadable =
    { $what ->
        [settings] Não foi possível abrir as suas opções: { $cause }.
        [album] Não foi possível abrir o seu álbum: { $cause }.
        [rooms] Não foi possível abrir a sua lista de salas online: { $cause }.
       *[game] Não foi possível abrir a partida salva: { $cause }.
    }
ui-kept-as = O arquivo fica como { $file }.
ui-left-in-place = Ele fica onde está.
ui-not-deleted = Não foi possível apagar a partida: { $cause }.
ui-record-refused = Esse arquivo não pode ser aberto: { $cause }.
ui-missing-letters = Este aparelho não consegue desenhar algumas letras de um nome, por isso elas aparecem como “?”. O nome fica guardado tal como foi escrito.
ui-chooser-open = Abrir uma partida ou um álbum
ui-chooser-save =
    { $what ->
        [picture] Salvar esta foto
        [album] Salvar este álbum
       *[game] Salvar a partida
    }
ui-chooser-kind = Partidas e álbuns
ui-saved-as =
    { $what ->
        [picture] A foto foi salva como { $path }.
        [album] O álbum foi salvo como { $path }.
       *[game] A partida foi salva como { $path }.
    }
ui-not-saved-as =
    { $what ->
        [picture] Não foi possível salvar a foto como { $path }: { $cause }.
        [album] Não foi possível salvar o álbum como { $path }: { $cause }.
       *[game] Não foi possível salvar a partida como { $path }: { $cause }.
    }
ui-no-chooser-to-save =
    { $what ->
        [picture] Este computador não tem janela para escolher arquivos, por isso a foto foi salva como { $path }.
        [album] Este computador não tem janela para escolher arquivos, por isso o álbum foi salvo como { $path }.
       *[game] Este computador não tem janela para escolher arquivos, por isso a partida foi salva como { $path }.
    }
ui-no-chooser-to-open = Este computador não tem janela para escolher arquivos. Para abrir um registro ou um álbum, arraste-o para o jogo.
ui-no-picture = Não foi possível tirar a foto.
ui-bad-link = Esse link não funciona: { $cause }.
ui-link-copied = Link copiado. Quem abrir vai jogar com os mesmíssimos dados.
ui-link-copied-other-dice = Link copiado. Quem abrir terá os mesmos jardins e jardineiros, mas outros dados.
ui-no-window =
    { $why ->
        [display] não há monitor onde abrir uma janela
        [adapter] nenhuma placa gráfica foi encontrada para desenhar a janela
        [stopped] a placa gráfica parou de desenhar a janela
       *[other] não foi possível abrir a janela ({ $detail })
    }. Você ainda pode jogar no terminal: `nancys-garden text`
ui-graphics-stopped = Os gráficos pararam de funcionar.

## The web page's loader. The page reads these and ui-game-title itself, so each is plain text on one line.

page-loading = Carregando o jogo
page-reload = Recarregar
page-missing-file = Não foi possível carregar o jogo
page-missing-file-advice = Um dos arquivos não chegou. Verifique a conexão e recarregue a página.
page-no-webgl = Este navegador não consegue desenhar o jogo
page-no-webgl-advice = O jogo precisa de WebGL2. Ative a aceleração gráfica nas configurações do navegador, ou tente outro navegador.
page-context-lost = A imagem desapareceu
page-context-lost-advice = O navegador deixou o jogo sem gráficos. Recarregue a página para continuar a partida salva.
page-crash = O jogo parou
page-crash-advice = Desculpe, algo deu errado. Recarregue a página para continuar a partida salva.
page-stalled = O download parou
page-stalled-advice = Faz um tempo que não chega nada. Verifique a conexão e depois espere ou recarregue a página.

## The web page's own dialogs

ui-page-cancel = Cancelar
ui-page-link-title = Copie isto

## What is only read out

ui-said-button = { $label }, botão.
ui-said-cursor-fits = Linha { $row }, coluna { $column }. Cabe.
ui-said-cursor-misfit = Linha { $row }, coluna { $column }. { $reason }.
ui-said-refused = Desculpe, { $cause }.
ui-said-effects = Efeitos: { $level } de { $most }.
ui-said-music = Música: { $level } de { $most }.
ui-said-muted = Som desligado.
ui-said-unmuted = Som ligado.
ui-said-size = { $side } por { $side }.
ui-said-warning = Cuidado! Depois dessa flor, não caberia nenhuma árvore. Escolha outro lugar, ou plante de novo para continuar.
ui-said-undone = Jogada desfeita.
ui-said-redone = Jogada refeita.
ui-said-roll-taken-back = Lance anulado.
ui-said-caught-up = Esta partida avançou em outra janela.
ui-said-looking =
    Este é o jardim de { $name }. { $left ->
        [0] Não falta nenhuma casa
        [one] Falta { $left } casa
       *[other] Faltam { $left } casas
    }, e { $places ->
        [0] não cabe nenhuma árvore
        [one] uma árvore cabe em { $places } lugar
       *[other] uma árvore cabe em { $places } lugares
    }.
ui-said-one-die = Um dado mostra { $pips }.
ui-said-seat = A vaga de { $name } foi escolhida.

## Buttons and words that several screens share

ok = OK
done = Feito
back = Voltar
close = Fechar
home = Início
menu = Menu
help = Como jogar
continue = Continuar
undo = Desfazer
redo = Refazer
fix-roll = Corrigir
hint = Dica
zoom = Zoom
full-screen = Tela cheia
page-back = Página anterior
page-forward = Próxima página
person = Pessoa
percent = { $percent }%
round = Rodada { $round }
wins = { $name } vence!
roll-table-cell =
    { $outcome ->
        [tree] Árvore
        [flower] Flor
        [tree-and-flower] Árvore + flor
        [two-flowers] 2 flores
        [two-trees] 2 árvores
       *[rabbit] Coelho come
    }

## Home and set-up. $state says whether a choice is the chosen one.

home-together = Jogar juntos
home-last-game = Último jogo
home-game-of = { $title }: { $names }
home-turn-of = Vez de { $name } · rodada { $round }
set-up-who-is-this = Quem é?
set-up-which = Qual jogo?
set-up-play = Jogar
set-up-race = Corrida
set-up-team = Vença o coelho
set-up-rabbit =
    { $rabbit ->
        [sleepy] Soneca
        [greedy] Guloso
       *[hungry] Faminto
    }
set-up-bites = { $choice }: o coelho vence na mordida número { $bites }
set-up-little = Pequeno jardineiro
set-up-little-in-race = { $choice }. Uma cerca barra o coelho, e uma árvore sem lugar vira flor
set-up-little-in-team = { $choice }. Uma árvore sem lugar vira flor
set-up-face = Escolha um rosto
set-up-help =
    { $help ->
        [fence] com cerca
        [seedlings] com mudas
       *[head-start] com vantagem
    }
set-up-add = Novo jardineiro
set-up-rename = Renomear { $name }
set-up-remove = Remover { $name }
set-up-seat =
    { $level ->
        [easy] { $name }: { $creature }, robô fácil
        [medium] { $name }: { $creature }, robô médio
        [hard] { $name }: { $creature }, robô difícil
       *[none] { $name }: { $creature }, pessoa
    }
set-up-computer =
    { $level ->
        [easy] Robô fácil
        [medium] Robô médio
       *[hard] Robô difícil
    }
set-up-choice =
    { $state ->
        [chosen] { $choice }, em uso
        [taken] { $choice }, trocar com outro jardineiro
       *[free] { $choice }
    }
set-up-preset =
    { $preset ->
        [quick] Rápido
        [family] Família
       *[long] Longo
    }
set-up-minutes = { $minutes } min
set-up-preset-spoken = { $preset }: { $side } por { $side }
set-up-smaller = Jardim menor
set-up-larger = Jardim maior
set-up-real-dice-on = Dado real
set-up-real-dice-off = Dado virtual
set-up-ponds = Lagos
set-up-dig = Toque e cave um lago
set-up-square =
    { $state ->
        [pond] Linha { $row }, coluna { $column }: lago
       *[soil] Linha { $row }, coluna { $column }: terra
    }
set-up-no-pond = Aí não pode haver lago: { $cause }.
set-up-fence-on = Com cerca
set-up-fence-off = Sem cerca
set-up-seedlings-on = Com mudas
set-up-seedlings-off = Sem mudas
head-start-none = Vantagem: cerca de 1 turno por passo
head-start-saves = Vantagem: poupa cerca de { $turns } turnos
head-start-working = Vantagem: calculando…
head-start-less = Menos um passo. { $now }
head-start-more = Mais um passo. { $now }

## The roll-off

roll-off-title = Quem começa?
roll-off-everyone = Todos lançam…
roll-off-rule = Se dois totais empatarem, recomeçamos
roll-off-clash = Empate em { $total }! De novo
roll-off-same = { $name } tirou o mesmo que { $other }
roll-off-again = E de novo, e de novo…
roll-off-restarts =
    { $restarts ->
        [one] { $restarts } empate ao todo
       *[other] { $restarts } empates ao todo
    }
roll-off-first = { $name } começa!
roll-off-highest =
    { $restarts ->
        [0] Começa quem tira mais
        [one] O maior lance, após { $restarts } empate
       *[other] O maior lance, após { $restarts } empates
    }

## The play screen

play-turn-of = Vez de { $name }
play-garden-of = Jardim de { $name }
play-roll = Jogar
play-plant = Plantar
play-give = Dar
play-gift-for = Um presente para { $name }!
play-became-flower = A árvore vira flor
play-where = Onde vamos plantar?
play-not-here = Aqui não cabe
play-warning = Cuidado! Não caberia árvore
play-wide-view = Todos os jardins lado a lado
lesson-goal = Vence quem encher o jardim primeiro
lesson-team-goal = Encham todos os jardins
lesson-skip = Pular a lição da Nancy
play-enter-dice = Anotar dados
play-roll-the-dice = Jogue os dados
play-roll-your-own = Jogue os seus dois dados
play-rolled = { $name } tirou { $total }
play-places-fit =
    { $places ->
        [0] { $places } opções
        [one] { $places } opção
       *[other] { $places } opções
    }
play-tap-again = Toque de novo e plante
play-good-place = Um bom lugar
play-turn-lost = Não cabe: perde a vez
play-full-in =
    { $rounds ->
        [one] Cheio em { $rounds } rodada
       *[other] Cheio em { $rounds } rodadas
    }
play-seat =
    { $left ->
        [0] Jardim de { $name }, faltam { $left } casas
        [one] Jardim de { $name }, falta { $left } casa
       *[other] Jardim de { $name }, faltam { $left } casas
    }
turn-choosing = Escolhendo um lugar
turn-planted =
    { $outcome ->
        [tree] Plantou a árvore
        [tree-and-flower] Plantou árvore e flor
        [two-flowers] Plantou duas flores
        [two-trees] Plantou duas árvores
       *[flower] Plantou a flor
    }
turn-no-room =
    { $item ->
        [flower] Não cabe uma flor
       *[tree] Não cabe uma árvore
    }
turn-room-for-one =
    { $item ->
        [flower] Só cabe uma flor
       *[tree] Só cabe uma árvore
    }
turn-half-lost =
    { $item ->
        [flower] Flor sim, árvore não
       *[tree] Árvore sim, flor não
    }
turn-rabbit-wakes = O coelho acordou
turn-nibbled =
    { $item ->
        [flower] O coelho roeu uma flor
       *[tree] O coelho roeu uma árvore
    }
turn-found-nothing = O coelho não achou nada
turn-gave = Deu um presente
turn-fenced-out = A cerca aguentou!

## The results, the replay and the review

results-replay = Rever
results-picture = Foto
results-winner-spoken =
    { $wins ->
        [0] { $name } vence!
        [one] { $name } vence! Já tem { $wins } vitória.
       *[other] { $name } vence! Já tem { $wins } vitórias.
    }
results-award-spoken =
    { $wins ->
        [0] { $name }: { $title }. { $detail }.
        [one] { $name }: { $title }. { $detail }. Já tem { $wins } vitória.
       *[other] { $name }: { $title }. { $detail }. Já tem { $wins } vitórias.
    }
results-feast = Que banquete!
results-review = Análise
results-save = Salvar
results-share = Enviar
results-again = Outra
results-onwards = Seguir
results-tour = Tour
results-step-down = { $name } terá um passo a menos na próxima.
results-not-counted = Veio de link ou arquivo: não entra no álbum.
results-tie = Também cheio: { $names }. Mas { $name } joga antes na rodada.
results-away = Sem conexão: { $names }.
results-waiting = Esperando para jogar: { $names }.
even-up = Equilibrar
even-up-rule = Duas derrotas seguidas dão um passo de vantagem. Uma vitória tira um.
even-up-little-rule = Um pequeno jardineiro tem cerca, e a árvore que não cabe vira flor.
even-up-for = { $name }. { $head_start }
replay = Replay
replay-start = Início
replay-play = Ver
replay-pause = Pausa
replay-back = Recuar
replay-next = Avançar
replay-end = Fim
review-title = Foi sorte?
review-previous = Jardineiro anterior
review-next = Próximo jardineiro
review-working = Calculando… { $percent }%
review-exact = Comparado com o jogo perfeito
review-estimates = Estimativas: exato até 16 casas de terra
review-no-regret = Só boas jogadas
review-move-played = Jogada
review-move-better = Melhor
review-spoken = { $answer } Estrelas, de um total de três: { $luck } pela sorte nos dados e { $skill } pelos bons lugares.
review-spoken-move = { $review } Havia uma jogada melhor na rodada { $round }. { $reason }.
review-luck = Sorte
review-skill = Bons lugares
review-figures = Os números
review-one-move = Uma jogada da rodada { $round }
review-try-again = Tentar de novo
review-watch = Assistir
review-fills-sooner = Enche o jardim mais cedo
review-mended = Sim! { $reason }
review-not-mended = Há um lugar melhor
review-short-answer =
    { $answer ->
        [won-by-dice] Sim, { $name } venceu com mais sorte do que quem ficou em segundo.
        [won-by-less-bad-luck] Sim, { $name } venceu com menos azar do que quem ficou em segundo.
        [won-by-planting] Não, { $name } venceu por plantar melhor do que quem ficou em segundo.
        [won-by-smaller-slips] Não, { $name } venceu por errar menos do que quem ficou em segundo.
        [won-by-both] Em parte: { $name } venceu com mais sorte e lugares melhores.
        [won-by-less-trouble] Em parte: { $name } venceu com menos azar e menos deslizes.
        [won-by-head-start] Não, { $name } venceu por causa da vantagem.
        [won-by-fence] Não, { $name } venceu por causa da cerca.
        [won-by-seedlings] Não, { $name } venceu por causa das mudas.
        [won-by-seedlings-and-fence] Não, { $name } venceu por causa das mudas e da cerca.
        [won-by-bites] Sim, com os mesmos dados, { $name } venceu graças a onde o coelho mordeu.
        [won-by-fit] Em parte: os mesmos dados encaixaram melhor no jardim de { $name }.
        [won-by-going-first] Sim, { $name } venceu por ter começado.
        [planted-well] Sim: { $name } plantou bem, mas quem venceu teve mais sorte.
        [dice-would-help] Quase tudo: { $name } teve menos sorte do que quem venceu.
        [had-worse-luck] Quase tudo: { $name } teve ainda menos sorte do que quem venceu.
        [places-would-help] Desta vez, não: { $name } iria mais longe com lugares melhores.
        [lucky-but-outdone] Em parte: { $name } teve sorte, mas quem venceu teve mais e plantou melhor.
        [lost-to-head-start] Não, a vantagem pôs quem venceu à frente de { $name }.
        [lost-to-fence] Não, a cerca pôs quem venceu à frente de { $name }.
        [lost-to-seedlings] Não, as mudas puseram quem venceu à frente de { $name }.
        [lost-to-seedlings-and-fence] Não, mudas e cerca puseram quem venceu à frente de { $name }.
        [lost-to-bites] Sim: { $name } teve os mesmos dados, mas o coelho mordeu outras casas.
        [lost-to-fit] Em parte: { $name } teve os mesmos dados, mas eles cabiam em outros lugares.
        [lost-to-going-first] Sim: { $name } chegou tão perto quanto, mas quem venceu jogava antes.
       *[both-would-help] Em parte: { $name } precisava de mais sorte e de alguns lugares melhores.
    }
review-dice-fitted = Os dados encaixaram: { $turns } turnos à frente da média
review-dice-did-not-fit = Os dados não encaixaram: { $turns } turnos atrás da média
review-question-and-answer = Foi sorte? { $answer }
chart-title = Casas plantadas, rodada a rodada
chart-start = Início
chart-chances = Chance de vencer, turno a turno
chart-turning-point = Momento decisivo: rodada { $round }
chart-working = Calculando as chances…

## Dialogs. $names is a list of gardeners, and $progress is saved-progress.

notice-title = Recado da Nancy
name-title = Qual é o nome?
name-limit = Até { $most } caracteres.
dice-title = Quanto você tirou?
dice-pick = Escolha um dado em cada linha
dice-face =
    { $die ->
        [1] Primeiro dado: { $pips }
       *[other] Segundo dado: { $pips }
    }
saved-games = Jogos salvos
saved-progress = Rodada { $round }, { $side } × { $side }
saved-progress-in = Rodada { $round }: { $garden }
saved-continue = Continuar: { $names }. { $progress }
saved-delete-game = Apagar a partida de { $names }
saved-delete-title = Apagar esta partida?
saved-delete-question = { $names }. { $progress }. Não dá para recuperar depois.
saved-room-title = Apagar uma?
saved-room-question = Já há { $most } partidas sem terminar. Para começar outra, é preciso apagar a mais antiga: { $names }. { $progress }.
saved-keep = Manter
saved-delete = Apagar
saved-download = Baixar
saved-damaged = Baixar jogo danificado { $number }
saved-go-on-title = Continuar?
saved-go-on-question = Esta partida de { $names } já foi começada. { $progress }.
saved-afresh = Recomeçar
menu-with-seed = Menu · Chave { $seed }
menu-effects = Efeitos
menu-effects-down = Diminuir efeitos
menu-effects-up = Aumentar efeitos
menu-music = Música
menu-music-down = Diminuir música
menu-music-up = Aumentar música
menu-speed = Ritmo
menu-speed-name =
    { $speed ->
        [fast] Veloz
        [instant] Imediato
       *[normal] Normal
    }
menu-speed-choice =
    { $speed ->
        [fast] Ritmo veloz
        [instant] Ritmo imediato
       *[normal] Ritmo normal
    }
menu-speed-chosen =
    { $speed ->
        [fast] Ritmo veloz, em uso
        [instant] Ritmo imediato, em uso
       *[normal] Ritmo normal, em uso
    }
menu-mute = Mudo
menu-auto-roll = Dados automáticos
menu-reduced-motion = Menos movimento
menu-switch =
    { $state ->
        [on] { $label }: sim
       *[off] { $label }: não
    }
menu-open = Abrir arquivo
menu-save = Salvar arquivo

## Help

help-goal = Vence quem encher o jardim primeiro. A pista mostra quem vai na frente.
help-roll = Na sua vez, jogue dois dados. O total diz o que plantar.
help-sizes = Uma flor ocupa uma casa. Uma árvore ocupa quatro, duas por duas.
help-plant = Clique num lugar para plantar. Com o dedo, toque nele duas vezes.
help-no-room = O que não cabe fica de fora: guarde espaço para as árvores!
help-rabbit = Se sair o coelho, ele come uma casa do seu jardim.
help-team-goal = Todos vencem se encherem os jardins antes de o coelho encher os pratos.
help-team-no-room = O que não cabe vira presente. Árvore sem lugar nenhum vira flor.
help-team-rabbit = Cada mordida do coelho enche um prato. Jardim cheio está a salvo.
help-got-it = Entendi
help-rules = As regras
help-keys = Teclas
key-enter = Enter, Espaço
key-presses = Jogar, plantar, acionar
key-arrows = Setas
key-moves = Mover o cursor ou o foco
key-tab = Tab
key-next = Próximo botão
key-escape = Esc
key-back = Menu ou voltar
key-undo = Desfazer, refazer
key-zoom = Zoom em jardim grande
key-mute = Com ou sem som
key-spoken = { $key }: { $effect }.

## A server's refusals. Players read most of them, and the authors of scripts the rest.

no-because = Não é possível fazer isso: { $cause }.
no-malformed = Essa mensagem não faz parte do protocolo: { $detail }.
no-too-large = Uma mensagem pode ter no máximo { $most } bytes.
no-hello = Um socket começa com um só hello, que indica uma sala ou abre uma.
no-at = Esse comando precisa do at do estado da sala.
no-dice = Esta sala joga com dados reais, por isso cada lance precisa dos seus dados.
no-token = Isso precisa de um token: 32 dígitos hexadecimais que você inventa e guarda.
no-old-client = Este jogo e esse servidor têm versões diferentes. Atualize o mais antigo.
no-other-origin = Uma página de outro site não pode usar este servidor. Atrás de um proxy, informe ao servidor o seu --public-url.
no-such-room = Não há nenhuma sala com essas letras. Talvez já tenha fechado.
no-such-album = Não há nenhum álbum com essa chave.
no-such-route = O servidor não conhece esse pedido.
no-such-seat = Ninguém ocupa essa vaga. Talvez a pessoa tenha saído.
no-seats-full = As { $most } vagas estão ocupadas.
no-watchers-full = Nesta sala não cabe mais ninguém para assistir.
no-log-full = Esta sala já jogou tudo o que podia. Abra uma nova.
no-server-full = O servidor está cheio. Tente de novo daqui a pouco.
no-garden-too-large = Online, um jardim tem no máximo { $most } × { $most }.
no-started = A partida já começou. Você pode assistir e entrar na próxima.
no-team-at-once = Em equipe há presentes, então sempre se joga um de cada vez.
no-host-only = Só quem comanda a sala pode fazer isso.
no-not-your-seat = Para isso, você precisa de uma vaga sua.
no-not-away = Isso só vale para a vaga de alguém que está ausente ou que deixou todos esperando.
no-not-open = Quem comanda a sala não cedeu essa vaga.
no-not-a-bot = Só os robôs têm nível.
no-not-your-turn = Não é a sua vez.
no-not-local = Este servidor só responde à própria rede. Quem cuida dele pode mudar isso com --listen.
no-nothing-to-undo = Você só pode desfazer a sua última jogada, e só até o próximo lance.
no-stale = A partida já avançou desde então.
no-too-many-messages = São mensagens demais de uma vez. Mais devagar.
no-too-many-rooms = Foram abertas salas demais na sua rede. Espere um minuto.
no-too-many-guesses = Houve tentativas demais com letras erradas na sua rede. Espere um minuto.
no-too-many-sockets = Há aparelhos demais conectados pela sua rede.
no-unavailable = O servidor não consegue guardar nada agora. Tente de novo.
no-damaged = Esta sala está danificada e não pode ser aberta.
no-restarting = O servidor está reiniciando.
no-replaced = Você tem esta sala aberta em janelas demais, por isso esta janela saiu dela.
no-unknown-name = Este servidor não conhece o nome nesse endereço. Quem cuida dele pode informá-lo com --public-url.
no-upgrade = Esse endereço só aceita um WebSocket. Um proxy na frente do servidor precisa repassar o cabeçalho Upgrade.
cause-not-a-link = o link de um servidor é parecido com http://192.168.1.5:8080
cause-already-hosting = outra cópia do jogo já está recebendo jogadores
cause-not-a-domain = um domínio é um nome público como garden.example.org, sem porta nem pasta
cause-no-family-key = o link de um álbum termina com #album= e a chave
cause-local-link = esse endereço só funciona neste Wi-Fi
cause-other-rules = uma das jogadas é contra as regras
cause-not-a-code = o código de uma sala tem { $letters } letras, sem vogais nem números
cause-incomplete-link = é preciso o link completo da sala, que termina em ?room= e as letras dela

## Starting a server

serve-listening = Ouvindo em { $address }
serve-also = Também em { $address }
serve-scan = Abra { $address } em cada aparelho, ou leia este código:
serve-no-site = Este servidor não tem site, por isso só o jogo instalado no computador pode usá-lo. Inicie-o com scripts/serve, ou indique --site.
serve-how-to-stop = Ctrl-C encerra o servidor. As salas ficam guardadas.
serve-no-folder = não é possível usar a pasta de dados, por isso indique um arquivo em --database: { $cause }
serve-other-database = --database aceita um arquivo, ou um URL que comece por postgres://
serve-not-a-site = { $folder } não é o site compilado: não tem index.html
serve-cannot-listen = não é possível escutar em { $address }: { $cause }. Escolha outro endereço com --listen
serve-cannot-store = não é possível guardar as salas em { $place }: { $cause }
serve-later-schema = { $place } está na versão { $found }, de uma edição mais nova. Esta conhece a versão { $known }
serve-in-use = outro servidor está usando { $place }. Encerre-o, ou indique outro arquivo para este com --database
serve-local-only = Só os aparelhos da rede local recebem resposta. Qualquer pessoa nela pode entrar, por isso use uma rede de confiança.
serve-everyone = Qualquer pessoa que alcance este endereço recebe resposta. Fora de casa, ponha HTTPS na frente dele.
serve-local-link = Este endereço só funciona nesta rede. Para quem está longe, use --domain, ou um túnel e --public-url.
serve-certifying = Qualquer pessoa recebe resposta assim que houver um certificado para { $domain }. O registro avisa quando.
serve-no-certificate = não é possível obter um certificado: { $cause }

## Playing online

reaction-wave = Olá!
reaction-heart = Adorei!
reaction-laugh = Ha ha!
reaction-wow = Uau!
reaction-clap = Muito bem!
online-title = Jogar online
online-about = Cada pessoa joga no seu aparelho, lado a lado ou bem longe.
online-elsewhere = As salas ficam na página do servidor, que tem o seu próprio álbum.
online-needs-server = Para jogar online, peça o link a quem cuida do servidor da família.
online-open = Abrir sala
online-open-seats = Quem é você?
online-join = Ir a uma sala
online-other-server = Outro servidor
online-return = Voltar a { $room }
online-code-title = Qual sala?
online-code-help = Digite as seis letras ou cole o link da sala.
online-server-title = Qual servidor?
online-server-help = Cole o link, como http://192.168.1.5:8080
online-bad-address = Verifique: { $cause }.
online-bad-certificate = O certificado do servidor não é confiável. Verifique o link e a data deste aparelho. Vamos continuar tentando.
online-connecting = Procurando a sala…
online-unreachable = O servidor não responde. Verifique o link e o Wi-Fi. Vamos continuar tentando.
online-reconnecting = Reconectando…
online-refused = Não dá para mostrar o jogo desta sala: { $cause }.
online-join-in = Participe!
online-copy = Copiar link
online-copied = O link da sala foi copiado. Envie para os outros.
online-not-copied = Não foi possível copiar o link. É { $link }
online-take-seat = Ocupar vaga
online-add-bot = Robô
online-leave = Sair
online-leave-title = Sair da sala?
online-leave-question = Você deixa a sua vaga. Se houver uma partida, um robô joga por você até o fim.
online-game = { $way }. { $shape }
online-waiting-for-more = Esperando mais alguém
online-waiting-for = { $name } vai começar a partida
online-waiting-for-host = Quem comanda vai começar o jogo
online-change = Mudar
online-room = Nossa sala
online-your-turn = Sua vez! O Jardim Maluco da Nancy
online-away = { $name } saiu
online-away-kept = { $name } saiu. A vaga fica guardada, e quem comanda a sala pode pôr um robô para jogar.
online-away-choice = { $name } saiu. Você pode esperar, pôr um robô para jogar ou ceder a vaga a outro aparelho.
online-stood-in = { $name } saiu, e um robô assumiu a vaga.
online-seat-open = Agora dá para jogar como { $name } em qualquer aparelho desta sala.
online-seat-next = Você joga a próxima partida
online-seat-claimed = { $name } agora joga em outro aparelho.
online-seat-removed = { $name } não tem mais vaga nesta sala.
online-stand-in = Pôr robô
online-hand-over = Ceder vaga
online-claim = Sou eu
online-claim-seat = Sou { $name }
online-go-on = Seguir?
online-said-here = { $name } está aqui.
online-said-connected = A conexão voltou.
online-said-reaction = { $name }: { $reaction }
online-watch = Venha ver!
online-blocked = O servidor responde, mas a conexão do jogo não passa. Quem cuida dele deve verificar o proxy. Vamos continuar tentando.
online-watching = Assistindo
party-at-once = Todos juntos
party-in-turn = Um de cada vez
party-you = Você
party-done = Pronto!
party-said-done = Sua vez terminou. Esperando { $names }.
online-ask-seat = Pedir vaga
online-idle = Esperando { $name }
online-idle-choice = { $name } não responde há algum tempo. Você pode esperar, pôr um robô para jogar ou ceder a vaga a outro aparelho.
online-left = { $name } deixou a sala, e um robô joga nessa vaga até o fim.
online-stay = Agora não
online-give-up = Desistir
online-give-up-title = Desistir da partida?
online-give-up-question = Ela acaba para todos, ninguém vence, e vocês voltam às vagas.
online-carry-on = Continuar
online-carry-on-title = Continuar aqui?
online-carry-on-question = Ninguém que tem vaga está respondendo. Você pode continuar esta partida daqui, só neste aparelho. A sala fica como está.

## Hosting in the window, and inviting someone far away

hosting-phones = Jogar com celulares
hosting-about = Os celulares neste Wi-Fi leem um código. O computador faz o resto.
hosting-no-site = Os celulares precisam da pasta site, ao lado do programa. No código-fonte do jogo, este comando cria o que falta: scripts/web build
hosting-failed = Este computador não pode receber a partida: { $cause }.
hosting-no-phone = Nenhum celular? Use este Wi-Fi, não o de visitas, e libere o jogo no firewall.
far-title = Longe?
far-wifi-only = Só neste Wi-Fi
far-local-link = Este link só funciona neste Wi-Fi. Para convidar outros, toque em “Longe?” numa sala.
far-how = O link desta sala só funciona neste Wi-Fi. Para quem está longe, o computador anfitrião precisa de um túnel ou de um domínio. O README.txt dele explica os passos.
far-how-here = O link desta sala só funciona neste Wi-Fi. Para quem está longe, abra um túnel para { $address } e digite o endereço público dele. O README.txt explica os passos.
far-through = Os links passam por { $address }. Funcionam em qualquer lugar enquanto esse túnel estiver aberto.
far-enter = Endereço público
far-tunnel-help = Cole o endereço do túnel, ou deixe vazio para não usar nenhum.

## The family’s album on a server

family-title = Em cada aparelho
family-this-computer = este computador
family-offer = Um servidor ({ $server }) pode guardar este álbum, com nomes e partidas, para que fique em dia em todos os aparelhos da família. Só o link de vocês o abre.
family-no-server = Um servidor pode guardar um álbum para todos os aparelhos da família. Se já houver um, digite o link. “Jogar com celulares”, num computador, cria um.
family-keep = Guardar lá
family-enter = Digitar link
family-link-help = Cole o link do álbum da sua família.
family-asking = Procurando o álbum…
family-in-step = Leia isto em cada aparelho da família. Quem o tiver pode ver e mudar o álbum.
family-in-step-nearby = Leia isto em cada aparelho da família, só neste Wi-Fi. Quem o tiver pode ver e mudar o álbum.
family-key-unsaved = A chave nova não pode ser guardada aqui, então o álbum espera. Libere espaço neste aparelho.
family-unreachable = O servidor não responde. Este aparelho fica com o seu álbum e se atualiza depois.
family-missing = O álbum da família tem uma chave nova ou não está mais no servidor. Este aparelho fica com o seu. Para atualizar, leia o código de novo.
family-copied = O link do álbum foi copiado. Passe só para a família.
family-new-key = Nova chave
family-new-key-question = O link antigo deixa de funcionar. Os outros aparelhos terão de ler o novo.
family-delete-question = O servidor esquece o álbum da família. Cada aparelho fica com o que tem.
family-stop = Parar aqui
family-stop-question = Este aparelho fica com o que tem e deixa de acompanhar os outros.
family-join-title = É da família?
family-join-question = Se for, o álbum deste aparelho vai para o servidor da família ({ $server }), e os dois viram um só. Uma visita não envia nem vê nada.
family-switch-question = Este aparelho já segue um álbum de família. Com Sim, ele o deixa e envia tudo o que há nele para o novo ({ $server }).
family-yes = Sim, família
family-no = Não, visita
family-save-question = Um navegador pode apagar os seus dados, e as últimas partidas só estão aqui. Salvar o álbum num arquivo?
family-icon-question = Este ícone começa com um álbum vazio. Digite o link da família, ou salve o álbum no navegador e abra-o aqui.

## Nancy’s voice, and gamepads

speech-title = A voz da Nancy
speech-now =
    { $talk ->
        [off] Nancy fala: nunca
        [little] Nancy fala: aos pequenos
       *[everything] Nancy fala: tudo
    }
speech-name =
    { $talk ->
        [off] Nunca
        [little] Aos pequenos jardineiros e ao ser tocada
       *[everything] Tudo, para jogar de ouvido
    }
speech-help = Toque na Nancy e ela diz o que fazer. Numa sala, basta um aparelho em cada lugar.
speech-no-voice = Este aparelho não tem voz própria em português, então a Nancy fica calada. Adicione uma nos ajustes de fala.
speech-no-service = Este aparelho não tem vozes próprias, então a Nancy fica calada. No Linux, instale speech-dispatcher e espeak-ng.
key-nancy = Perguntar à Nancy
pad-not-yours = É a vez de { $name }, em outro controle.
pad-cannot-type = Para isso é preciso um teclado ou uma tela de toque.
pad-or-type = Para digitar um nome, aperte uma tecla ou toque na tela.

## What Nancy says aloud, to a child who cannot read: short, warm and a little daft. Any three ways will do for $take.

nancy-hello = Olá, meu rabanete! Toque em mim quando quiser.
nancy-turn =
    { $take ->
        [0] { $name }, é a sua vez! Jogue os dados!
        [1] Acorda, { $name }! Chacoalhe os dados!
       *[2] Lá vem { $name }! Jogue, meu chuchuzinho!
    }
nancy-cry =
    { $take ->
        [0] Oba!
        [1] Pelas minhas botas!
       *[2] Minhocas me mordam!
    }
nancy-rolled =
    { $outcome ->
        [tree] Uma árvore grande!
        [flower] Uma flor!
        [tree-and-flower] Uma árvore e uma flor!
        [two-flowers] Duas flores!
        [two-trees] Duas árvores grandes!
       *[rabbit] Lá vem o coelho!
    }
nancy-gift =
    { $take ->
        [0] Um presente para { $name }! Que gentileza!
        [1] Não cabe em casa, então { $name } ganha um presente!
       *[2] Entrega especial para { $name }!
    }
nancy-no-room = Ah, que pena! Não tem lugar para isso.
nancy-bite =
    { $take ->
        [0] Nhac, nhac! Coelho danado!
        [1] Ei! Isso não era salada!
       *[2] Roc, roc. Não faz mal, a gente planta outra!
    }
nancy-no-bite =
    { $take ->
        [0] Rá! O coelho ficou sem jantar!
        [1] Hoje não, orelhudo!
       *[2] Nada para roer! Pule para casa!
    }
nancy-won = { $name } encheu o jardim! Viva, tiro o meu chapéu!
nancy-team-won = Todos os jardins estão cheios! Conseguimos! Eu beijaria um repolho!
nancy-rabbit-won = O coelho está de barriga cheia e com muito sono. Vamos tentar de novo?
nancy-award = Uma roseta para { $name }: { $title }!
nancy-plant =
    { $item ->
        [flower] Toque num quadrado brilhante para plantar a sua flor!
       *[tree] Ache quatro quadrados vazios juntos e plante a sua árvore!
    }
nancy-real-dice = Jogue os seus próprios dados e toque nos que forem iguais.
nancy-wait = Agora é { $name } quem joga. Vamos ver!
nancy-away = Estamos esperando { $name }. Será que se perdeu no galpão? Pergunte a um adulto!
nancy-back = Aí está você, { $name }!
nancy-looking = Só estamos espiando. Toque no botão grande para voltar.
nancy-replay = Aqui está o jogo todo outra vez. Sente-se e assista!
nancy-dialog = Escolha o que quiser. O xis pequeno leva você de volta.
nancy-home = Olá, olá! Escolha um portão. O primeiro é para jogar juntos!
nancy-set-up = Quem vai jogar? Escolham as carinhas e um jardim, e toquem no botão vermelho grande!
nancy-tour = Siga as minhas pedras! Toque num jardim e vamos apostar corrida.
nancy-album = Aqui estão todos os seus jardins e rosetas. Dê uma boa olhada!
nancy-online = Abra uma sala para os amigos ou entre na deles. Um adulto pode ajudar!
nancy-take-a-seat = Tem lugar para você! Toque no botão grande e me diga o seu nome.
nancy-lobby = Estamos esperando todo mundo. Depois, lá vamos nós!
nancy-roll-off = Quem começa? Os dados decidem!
nancy-results = Que jardins lindos! Toque no botão grande para jogar mais.
nancy-review = A corrida foi assim. Toque numa carinha para ver mais.
