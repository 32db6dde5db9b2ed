# The Catalan text of standard.yaml.
variant: Ouch!
about: Cull flors de cactus sense punxar-te.
rulebook:
  About this edition:
    title: Sobre aquesta edició
    text: >
      Ouch! és un joc de temptar la sort per a grups de dos a cinc jugadors, a partir de cinc
      anys, i dura uns deu minuts. Aquesta és una reconstrucció no oficial, amb cartes, dibuixos
      i textos propis, i no té l'aval de l'editorial. Els aclariments resolen allò que les
      descripcions del joc deixen obert.
  The cards:
    title: Les cartes
    text: >
      El revers de cada carta mostra un cactus amb una, dues o tres flors blanques, liles,
      vermelles o blaves. L'anvers mostra quantes flors té de debò, punxes en alguns dels quatre
      costats i, de tant en tant, una serp o una guineu voladora. Com més flors, més punxes hi
      sol haver, i el revers no sempre diu la veritat.
  Setting up:
    title: Preparació
    text: >
      Barregeu les cartes i feu-ne una pila de cara avall. Poseu-ne {centre_size} al centre,
      també de cara avall. Trieu qui comença; es juga en el sentit de les agulles del rellotge.
  Your turn:
    title: El teu torn
    text: >
      Agafa una carta del centre per dalt, per baix, per l'esquerra o per la dreta, i gira-la.
      Si tens els dits damunt de les punxes, t'has punxat i la carta es descarta. Si no, te la
      quedes. Després, omple el centre amb cartes de la pila fins que n'hi hagi {centre_size}.
  Open cards:
    title: Cartes a la vista
    text: Les cartes guanyades i les descartades queden de cara amunt, a la vista de tothom.
  Snakes:
    title: Les serps
    text: >
      Quan guanyis una serp, fixa't en el jugador següent. Si es punxa durant el seu torn,
      la carta que l'ha punxat és per a tu.
  Caught animals:
    title: Animals caçats
    text: L'animal d'una carta que et porta la serp no té cap efecte.
  Flying foxes:
    title: Les guineus voladores
    text: >
      Quan guanyis una guineu voladora, pots agafar una altra carta tot seguit. Si t'hi punxes,
      també perds la guineu.
  Grabbing again:
    title: Tornar-hi
    text: >
      El centre no s'omple entre un intent i l'altre. Una segona guineu permet un tercer intent,
      i una punxada fa perdre totes les cartes guanyades en aquest torn. Qui té la serp només rep
      la carta que t'ha punxat. No hi pots tornar si ja tens {cards_to_end} cartes.
  Red cacti:
    title: Els cactus vermells
    text: Si et punxes amb una carta vermella, també has de descartar una carta que ja tenies.
  The card given up:
    title: La carta que es perd
    text: Tu tries quina carta perds, després de descartar les que hagis guanyat en aquest torn.
  The end:
    title: Final de la partida
    text: La partida s'acaba quan algú té {cards_to_end} cartes o quan s'esgota la pila.
  When to check:
    title: Quan es comprova
    text: Comproveu si la partida s'ha acabat després d'omplir el centre.
  Scoring:
    title: Puntuació
    text: >
      Suma 1 punt per cada flor de l'anvers de les teves cartes, i {set_bonus} més per cada ram
      de quatre flors de colors diferents. Guanya qui fa més punts.
  Sets and ties:
    title: Rams i empats
    text: >
      Els rams es compten per flors, no per cartes: una carta pot servir per a més d'un ram.
      Els jugadors que empaten amb la puntuació més alta comparteixen la victòria.
  Most red flowers:
    title: Majoria de flors vermelles
    text: Qui té més flors vermelles suma {red_bonus} punts més. Si hi ha empat, els sumen tots els empatats.
  No red flowers:
    title: Sense flors vermelles
    text: Cal almenys una flor vermella per tenir-ne la majoria.
texts:
  Cards lying in the centre: Cartes que hi ha al centre
  Won cards that end the game: Cartes guanyades que acaben la partida
  Points for the most red flowers: Punts per la majoria de flors vermelles
  Points for a flower of each colour: Punts per una flor de cada color
  A snake catches the card that pricks the next player: La serp caça la carta que punxa el jugador següent
  A flying fox offers another grab: La guineu voladora permet un altre intent
  Grab {card} by its {side} side: "Agafa {card} per aquest costat: {side}"
  Grab again, risking this turn's cards: Torna-hi, i arrisca les cartes d'aquest torn
  Give up a card: Descarta una carta
  won: les guanyades
  pile: pila
  discards: descartades
  snake of: serp de
  Keep what you have: Planta't
  flowers: flors
  red_majority: majoria de vermelles
  sets: rams
  colour: color
  back_flowers: flors del revers
  thorns: punxes
