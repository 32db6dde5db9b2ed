# The Spanish text of beginner.yaml.
variant: WellMess, Principiante
about: Llena tu semana de buenos hábitos, y las de los demás, de malos.
rulebook:
  About this edition:
    title: Sobre esta edición
    text: >
      WellMess es un juego sobre cuidarse, para grupos de dos a cuatro personas. Esta es una
      reconstrucción no oficial, con cartas, dibujos y textos propios, y no cuenta con el respaldo
      de la editorial. Las aclaraciones resuelven lo que las descripciones del juego dejan abierto.
  The cards:
    title: Las cartas
    text: >
      Cada carta es un hábito de uno de los cuatro palos: físico (verde), emocional (naranja),
      mental (azul) o amor (rosa). Los buenos hábitos valen +10, +20 o +30, y los malos, −10 o −20.
      Hay seis cartas combinadas, de +10, que unen dos palos cada una.
  Setting up:
    title: Preparación
    text: >
      Una partida dura {hands} manos, como las semanas de un mes. En cada mano, se reparten
      {deal_size} cartas a cada persona y el resto queda en un mazo boca abajo. Empieza la
      primera mano quien haya tenido la mejor semana en la vida real, y se juega en el sentido
      de las agujas del reloj. Cada nueva mano la empieza la siguiente persona hacia la izquierda.
  A fresh deck:
    title: Mazo completo
    text: Se juntan y se mezclan todas las cartas antes de cada mano.
  Your turn:
    title: Tu turno
    text: >
      Roba una carta, salvo que ya tengas {hand_limit}. Si el mazo se ha agotado, mezcla los
      descartes para formar otro. Después haz una sola cosa: juega una carta en tu semana, juega
      una en la de otra persona, descarta una o pasa. Una semana es la fila de cartas boca arriba
      que cada persona tiene delante.
  Placing a card:
    title: Cómo se coloca una carta
    text: >
      Una carta se pone junto a otra o la cubre, y en ese caso la cubierta se descarta. Un +10 o un
      −10 puede abrir una semana, ir junto a cualquier carta o cubrir un +10 o un −10 de su palo.
      Un +20 o un −20 puede ir junto a un +10 o cubrir cualquier 10 o 20 de su palo, bueno o malo.
  Ends only:
    title: Solo en los extremos
    text: La carta que se pone junto a otra va en un extremo de la semana, nunca entre dos cartas.
  Combined cards:
    title: Cartas combinadas
    text: Una carta combinada tiene sus dos palos, tanto para cubrir como para ser cubierta.
  The +30:
    title: El +30
    text: >
      Un +30 solo puede continuar un +10 y un +20 contiguos, leídos en cualquier sentido. Se pone
      junto al +20 o cubre una carta de su palo que esté en ese lugar. Desde entonces protege esa
      semana de los malos hábitos de su palo.
  More on the +30:
    title: Más sobre el +30
    text: >
      El +10 y el +20 pueden ser de cualquier palo. Lo haya jugado quien lo haya jugado, el +30
      obliga a todo el mundo menos a quien posee la semana.
  The end of a hand:
    title: Final de la mano
    text: >
      La mano termina en cuanto una semana tiene {week_length} cartas. Cada persona suma los puntos
      de la suya. Tras {hands} manos, gana el total más alto.
  Last cards and ties:
    title: Última carta y empates
    text: >
      Da igual quién haya jugado la carta que completa la semana. Quienes empatan con el total más
      alto comparten la victoria.
texts:
  Hands in a game: Manos de una partida
  Cards dealt to each player: Cartas que recibe cada persona
  A player holding this many does not draw: Con tantas cartas en la mano no se roba
  Cards in a week that end the hand: Cartas de una semana que terminan la mano
  Add {card} to the right of {owner}'s week: Pon {card} a la derecha de la semana de {owner}
  Add {card} to the left of {owner}'s week: Pon {card} a la izquierda de la semana de {owner}
  Cover {owner.week[i]} in {owner}'s week with {card}: Cubre {owner.week[i]} con {card} en la semana de {owner}
  Discard {card}: Descarta {card}
  Pass: Pasa
  pile: mazo
  discards: descartes
  hand: mano
  week: semana
  habits: hábitos
  suits: palos
  value: valor
