// The picture of a result: a podium on the felt, and a card with everyone's award.
// All that people typed comes in as JSON strings, which Typst never reads as markup.
#let facts = json(bytes(sys.inputs.facts))

#let (felt, cream, ink, soft) = (rgb("#1d5c46"), rgb("#fff6e0"), rgb("#1f2a37"), rgb("#5c5a52"))
#let (red, gold) = (rgb("#cf3328"), rgb("#f5b91e"))
#let metals = (gold, rgb("#d9dee3"), rgb("#e0a067"))
#let fonts = (
  "Rubik", "Noto Sans", "Noto Sans Devanagari", "Noto Sans Tamil", "Noto Sans Thai",
  "Noto Sans CJK JP",
)

#set page(width: 1200pt, height: 630pt, margin: 0pt, fill: gradient.radial(
  felt.lighten(12%), felt.darken(22%), center: (28%, 45%), radius: 85%,
).sharp(9))
#set text(font: fonts, fill: ink, top-edge: 0.72em, bottom-edge: 0em)
#set block(spacing: 0pt)

// One line, made smaller until it fits. The display face is for words that it has every letter of.
#let fitted(words, size, width, display: true, ..style) = context {
  let plain = words.match(regex("[^ -~\u{a0}-ÿ’–−…]")) == none
  let face = if display and plain { (font: ("Lilita One", ..fonts)) } else {
    (weight: if display { 700 } else { 400 })
  }
  let at(size) = text(size: size, ..face, ..style, words)
  let wanted = measure(at(size)).width
  box(at(size * calc.min(1, 0.99 * width / calc.max(wanted, 1pt))))
}

#let svg(source, width) = image(bytes(source), format: "svg", width: width)
#let back(deck, width) = svg(
  sys.inputs.backs.replace("</svg>", "<use href='#" + deck + "'/></svg>"), width,
)
#let mark(path, colour, width) = svg(
  "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24'><path fill-rule='evenodd' fill='"
    + colour.to-hex() + "' d='" + path + "'/></svg>",
  width,
)
#let crown = mark("M3 23 1 10l6.5 4.5L12 7l4.5 7.5L23 10l-2 13z", gold, 64pt)

// Scattered by the golden ratio, as on the finish screen.
#if facts.won {
  for n in range(28) {
    let colour = (red, gold, rgb("#4f93e8"), cream).at(calc.rem(n, 4))
    let petal = rect(width: 15pt, height: 15pt, fill: colour.transparentize(25%), radius: (
      top-right: 100%, bottom-left: 100%,
    ))
    let (across, down) = (calc.fract(n * 0.618), calc.fract(n * 0.414))
    place(dx: 25pt + across * 610pt, dy: 165pt + down * 200pt, rotate(n * 47deg, petal))
  }
}
#place(dx: 12pt, dy: 12pt, rect(width: 1176pt, height: 606pt, radius: 24pt, stroke: (
  paint: cream.transparentize(70%), thickness: 2pt, dash: (9pt, 7pt),
)))

#place(dx: 40pt, dy: 44pt, block(width: 600pt, align(center, stack(
  box(height: 64pt, align(horizon, fitted(facts.headline, 80pt, 590pt, fill: gold))),
  26pt,
  fitted(facts.caption, 25pt, 590pt, display: false, fill: cream),
))))

#let step(number, seats, width) = {
  let size = (104pt, 78pt, 72pt).at(number - 1) * if seats.len() > 3 { 0.75 } else { 1 }
  let apart = calc.min(size * 0.55, (width - size - 20pt) / calc.max(1, seats.len() - 1))
  let fan = box(width: width, height: size * 88 / 64, for (n, seat) in seats.enumerate() {
    let off = n - (seats.len() - 1) / 2
    place(center, dx: off * apart, dy: calc.abs(off) * 16pt / seats.len(), back(seat.deck, size))
  })
  let names = seats.map(seat => seat.name)
  let names = if names.len() > 3 { (..names.slice(0, 2), "…") } else { names }
  align(center, stack(
    ..if number == 1 and facts.won { (crown, 6pt) },
    fan,
    8pt,
    ..names.map(name => box(height: if names.len() > 1 { 28pt } else { 36pt }, align(horizon, fitted(
      name, if names.len() > 1 { 22pt } else { 30pt }, width - 12pt, fill: cream,
    )))),
    8pt,
    rect(
      width: width,
      height: (165pt, 115pt, 80pt).at(number - 1) - if seats.len() > 1 { 15pt } else { 0pt },
      fill: metals.at(number - 1),
      radius: (top: 14pt),
      align(horizon, fitted(str(number), (92pt, 66pt, 52pt).at(number - 1), width)),
    ),
  ))
}

#let steps = (2, 1, 3).map(n => (n, facts.seats.filter(seat => seat.place == n)))
#let steps = steps.filter(((_, seats)) => seats.len() > 0)
#place(bottom, dx: 40pt, dy: -13pt, block(width: 600pt, align(center, grid(
  columns: calc.max(1, steps.len()), gutter: 6pt, align: bottom,
  ..steps.map(((number, seats)) => step(number, seats, 190pt)),
))))

#let high = calc.min(124pt, 490pt / facts.seats.len())
#let row(seat) = {
  let roomy = high > 75pt
  let award = seat.award
  let size = calc.min(34pt, high * if award == none { 0.55 } else { 0.44 })
  let wide = 350pt - calc.min(46pt, high * 0.6)
  grid(
    columns: (24pt, auto, 1fr, auto), rows: high, column-gutter: 10pt, align: horizon,
    align(center, if seat.place != none { fitted(str(seat.place), 22pt, 24pt, fill: soft) }),
    back(seat.deck, calc.min(46pt, high * 0.6)),
    stack(
      spacing: high * 0.12,
      fitted(seat.name, size, wide - 20pt),
      ..if award != none {
        let small = size * 0.72
        let title = fitted(award.title, small, wide - 50pt, fill: red)
        (grid(columns: 2, gutter: 5pt, align: horizon, mark(award.emblem, red, small * 0.9), title),)
      },
      ..if award != none and roomy {
        (fitted(award.line, 17pt, wide - 20pt, display: false, fill: soft),)
      },
    ),
    fitted(seat.total, calc.min(42pt, high * 0.62), 62pt),
  )
}

#place(horizon, dx: 672pt, dy: -24pt, block(
  width: 490pt, fill: rgb("#fffaf0"), radius: 20pt, inset: (x: 18pt, y: 10pt),
  stack(..facts.seats.map(row).intersperse(line(length: 100%, stroke: rgb("#dfcda5")))),
))
#place(bottom + right, dx: -40pt, dy: -28pt, grid(
  columns: 2, gutter: 10pt, align: horizon,
  svg(sys.inputs.logo, 38pt), fitted("Blitz Table", 28pt, 200pt, fill: cream),
))
