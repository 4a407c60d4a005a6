// How a sheet looks on paper. Its data are the records of _sheets/model.py, as dictionaries.

#let accent = rgb("#7d2a1c")
#let quiet = luma(95)
#let hairline = 0.4pt + luma(165)
#let gutter = 27mm

#let small(body) = text(size: 7.8pt, fill: quiet, style: "normal", body)
#let lead(label) = if label != "" { strong(label) + " " }

#let tag(mark, words) = if mark == "editorial" {
  box(stroke: 0.5pt, inset: (x: 2.2pt), outset: (y: 2pt), text(size: 7.8pt, weight: "bold", words))
} else if words != "" {
  box(small(emph(words)))
}

#let provenance(mark, words, cite) = box(inset: (left: 5pt), {
  tag(mark, words)
  if cite != "" { small(if words != "" { ", " } + cite) }
})

// The tag and the citation, at the right end of the last line.
#let aside(mark, words, cite) = if words != "" or cite != "" { " " + h(1fr) + sym.wj + provenance(mark, words, cite) }

#let cells(rows) = table(
  columns: rows.first().len(), stroke: (x: none, y: hairline), inset: (x: 6pt, y: 3.2pt), ..rows.flatten(),
)

#let picture(figure) = image(bytes(figure.svg), format: "svg", alt: figure.alt, width: figure.width * 1mm)

#let caption(figure) = text(size: 8.6pt, par(leading: 0.45em, lead(figure.title) + figure.caption))

#let captioned(figure) = block(breakable: false, picture(figure) + block(above: 4.5pt, caption(figure)))

// Captions stand beside their pictures where there is room, and otherwise under them.
#let gallery(figures) = if figures.len() <= 2 {
  let beside(figure) = block(breakable: false, grid(columns: (auto, 1fr), column-gutter: 2.5mm, picture(figure), caption(figure)))
  grid(columns: (1fr,) * figures.len(), column-gutter: 5mm, ..figures.map(beside))
} else {
  let across = if figures.len() in (4, 7, 8) { 4 } else { 3 }
  grid(columns: (1fr,) * across, column-gutter: 4mm, row-gutter: 3.5mm, ..figures.map(captioned))
}

#let hanging(key, width, body) = block(above: 0.75em, below: 0.75em, inset: (left: width), {
  place(dx: -width, key)
  body
})

// One function for each kind of block.
#let blocks = (
  statement: it => {
    let words = if it.mark == "diary" { emph("“" + it.text + "”") } else { it.text }
    block(
      width: 100%,
      above: if it.label != "" { 1.05em } else { 0.8em },
      below: 0.55em,
      outset: (left: 5pt, y: 1.5pt),
      stroke: if it.mark == "editorial" { (left: 1.3pt) },
      par(lead(it.label) + words + aside(it.mark, it.tag, it.cite)),
    )
  },
  paragraph: it => par(lead(it.label) + it.text),
  tip: it => block(above: 0.7em, text(size: 9.3pt, fill: luma(65), par(emph(it.text)))),
  table: it => block(above: 0.8em, grid(columns: (1fr, auto), align: bottom, cells(it.rows), provenance("diary", it.tag, it.cite))),
  gallery: it => block(above: 1em, below: 1em, gallery(it.figures)),
  entry: it => hanging(strong(it.key), 5.5mm, {
    par(lead(it.label) + it.text + " " + text(fill: luma(65), it.details.join(" ", default: "")) + aside("", "", it.cite))
  }),
  excerpt: it => hanging(small(it.numbers), 11mm, if it.rows == () { par(it.text) } else { cells(it.rows) }),
)

#let contents(part) = for it in part.blocks { blocks.at(it.kind)(it) }

// About how much room a block takes, in characters. That is far cheaper than a trial layout.
#let bulk(it) = {
  let cells = it.at("rows", default: ()).map(row => 150 + row.len() * calc.max(..row.map(str.len)))
  let words = (it.at("text", default: ""), it.at("label", default: ""), ..it.at("details", default: ()))
  70 + (words.map(str.len) + cells).sum() + 250 * it.at("figures", default: ()).len()
}

// A short section stays on one page.
#let section(part) = {
  let whole = part.blocks.map(bulk).sum() < if part.blocks.last().kind == "excerpt" { 4600 } else { 2700 }
  block(above: 1.05em, width: 100%, breakable: not whole, grid(
    columns: (gutter, 1fr),
    grid.hline(stroke: hairline),
    grid.cell(inset: (top: 0.75em, right: 3mm), heading(level: 2, part.heading)),
    grid.cell(inset: (top: 0.75em), contents(part)),
  ))
}

#let reminder(part) = block(
  width: 100%, above: 1.4em, below: 1.4em, breakable: false, stroke: 0.7pt + accent, inset: (x: 3.5mm, y: 3mm),
  grid(
    columns: (gutter - 7.5mm,) + (1fr,) * part.blocks.len(), column-gutter: 4mm,
    heading(level: 2, part.heading),
    ..part.blocks.map(it => text(size: 9.3pt, par(leading: 0.5em, strong(it.label) + linebreak() + it.text))),
  ),
)

#let head(sheet) = {
  show heading: set text(size: 19pt) if sheet.title.len() > 20
  grid(
    columns: (1fr, auto), align: bottom, column-gutter: 5mm,
    heading(level: 1, sheet.title), text(size: 10.5pt, smallcaps(sheet.summary)),
  )
  block(above: 9pt, below: 8pt, width: 100%, inset: (bottom: 7pt), stroke: (bottom: 1.2pt + accent), par(emph(sheet.byline)))
  if sheet.notice != none { blocks.at("paragraph")(sheet.notice) }
  if sheet.key != () {
    block(above: 0.8em, par(sheet.key.map(it => box(tag(it.mark, it.tag) + small(" = " + it.text))).join(h(1.2em) + " ")))
  }
}

#let footer(sheet) = small[#sheet.title · #sheet.footer #h(1fr) #context counter(page).display()]

#let cutout(figure) = page(flipped: figure.width > figure.height, margin: (x: 10mm, top: 10mm, bottom: 13mm), {
  set align(center)
  show heading: set text(size: 9.5pt)
  block(below: 2mm, box(heading(level: 2, figure.title)) + h(1em) + text(size: 8.4pt, figure.caption))
  picture(figure)
})

#let rulesheet(sheet) = {
  set page(footer: footer(sheet))
  let zone(name) = sheet.parts.filter(part => part.zone == name)
  head(sheet)
  zone("preface").map(section).join()
  let opening = zone("opening").map(section).join()
  if sheet.diagram == none { opening } else {
    block(above: 1.15em, grid(columns: (1fr, 52mm), column-gutter: 6mm, opening, captioned(sheet.diagram)))
  }
  zone("play").map(section).join()
  zone("reminder").map(reminder).join()
  {
    set text(size: 9pt)
    set par(leading: 0.5em)
    zone("notes").map(section).join()
  }
  sheet.cutouts.map(cutout).join()
}

#let cover(title, sheets) = {
  page(footer: none, align(center + horizon, {
    std.title(title)
    block(above: 9mm, below: 9mm, line(length: 40mm, stroke: 1.2pt + accent))
    par(text(size: 13pt, emph[Rulesheets for #sheets.len() games, each with its source]))
    v(30mm)
  }))
  page(footer: none, {
    heading(level: 1, outlined: false, bookmarked: true)[Contents]
    v(6mm)
    context {
      let headings = query(heading.where(level: 1, outlined: true))
      for (sheet, it) in sheets.zip(headings) {
        block(breakable: false, above: 1.5em, link(it.location(), {
          text(size: 12pt, sheet.title + h(1fr) + str(it.location().page()))
          linebreak()
          text(size: 9pt, fill: quiet, sheet.summary + " · " + sheet.footer)
        }))
      }
    }
  })
}

#let styled(title: "", paper: "a4", body) = {
  set document(title: title, date: datetime(year: 1970, month: 1, day: 1))
  set page(paper: paper, margin: (x: 19mm, top: 16mm, bottom: 18mm))
  set text(font: "Libertinus Serif", size: 10.3pt, lang: "en", region: "gb", hyphenate: false, ligatures: false)
  set par(leading: 0.52em, spacing: 0.75em, linebreaks: "simple")
  set strong(delta: 200)
  show std.title: set text(size: 32pt, weight: "regular")
  show heading: set block(above: 0pt, below: 0pt)
  show heading.where(level: 1): set text(size: 30pt, weight: "regular", tracking: 0.05em)
  show heading.where(level: 2): set text(size: 10.3pt, weight: "semibold", fill: accent)
  show heading.where(level: 2): set par(leading: 0.42em)
  body
}
