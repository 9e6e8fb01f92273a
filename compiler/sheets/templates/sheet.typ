// Every word comes in as JSON and is placed as a string, so none of it is ever read as markup.
#let sheet = json(bytes(sys.inputs.sheet))
#let setup = json(bytes(sys.inputs.setup))

#let accent = rgb(sheet.palette.accent)
#let tint = rgb(sheet.palette.tint)
#let filled = sheet.palette.filled
#let muted = if filled { luma(80) } else { black }
#let smallest = 8pt
#let size = setup.size * 1pt
#let margin = setup.margin * 1pt
#let gutter = setup.gutter * 1pt
#let page-width = setup.width * 1pt
#let page-height = setup.height * 1pt
#let column-width = setup.columnWidth * 1pt
#let quick = sheet.kind == "quick"
// A quick reference that would run a little past two pages is set closer, in the same type.
#let close(space) = if setup.at("close", default: false) { space * 0.72 } else { space }
#let longest-heading = 200
#let foot-room = 12pt
// Many cards are first measured in batches, and then set in batches that are joined. So are the
// parts of a very long sheet.
#let batch = setup.at("batch", default: none)
#let pages-before = if type(batch) == dictionary { batch.pagesBefore } else { 0 }

// Text

#let longest-whole = sheet.longestWholeWord
#let long-word = regex("\S{" + str(longest-whole + 1) + ",}")
#let syllables = regex("^(\P{L}*(?i:([b-df-hj-np-tv-xz]{0,5}[aeiouy\u{c0}-\u{ff}]{1,3})+[b-df-hj-np-tv-xz]{0,5}))+\P{L}{0,4}$")

// A long word is hyphenated by syllable. Any other long run may break after every fourth
// character: with a hyphen among letters, and without one in a number or an address.
#let breakable(word) = {
  let pieces = word.clusters().chunks(4).map(array.join)
  if word.len() <= 45 and word.contains(syllables) and not word.contains(regex("\P{L}{5}|\p{L}[./_\d]+\p{L}")) {
    text(hyphenate: true, word)
  } else {
    pieces.join(if word.contains(regex("^\p{L}+\p{P}*$")) { sym.hyph.soft } else { h(0.01pt) })
  }
}

#let words(string) = if string.len() <= longest-whole { string } else {
  let from = 0
  for found in string.matches(long-word) {
    string.slice(from, found.start)
    breakable(found.text)
    from = found.end
  }
  string.slice(from)
}

#let runs(all) = for run in all {
  if "note" in run {
    footnote(numbering: _ => str(run.note.number), runs(run.note.line))
  } else if run.len() == 1 {
    words(run.text)
  } else {
    let body = words(run.text)
    let mark = run.at("mark", default: none)
    if run.at("bold", default: false) or mark == "changed" { body = strong(body) }
    if run.at("italic", default: false) { body = emph(body) }
    if "link" in run { body = link(run.link, underline(text(fill: accent, body))) }
    if mark == "changed" {
      // A taller band would paint over the tails of the letters above it.
      body = if filled { highlight(fill: rgb(sheet.palette.highlight), top-edge: 0.75em, bottom-edge: -0.22em, body) } else { underline(body) }
    }
    if mark == "remark" { body = text(fill: muted, weight: "regular", style: "italic", body) }
    body
  }
}

// Tables

#let padding = 0.3em

// A column gets at least its longest word and at most its longest cell. Between the two, the
// width goes to the columns with most to say.
#let column-widths(columns, room) = {
  let width-of(string, bold) = {
    let sample = text(weight: if bold { "bold" } else { "regular" }, string)
    measure(sample).width * 1.03 + 2.2 * padding.to-absolute()
  }
  let least = columns.map(column => width-of(column.word, true))
  let most = columns.zip(least).map(((column, floor)) => calc.max(floor, width-of(column.widest, column.bold)))
  if most.sum() <= room {
    // What is left goes first to headings that would wrap.
    let wants = columns.zip(most).map(((column, width)) => calc.max(0pt, width-of(column.heading, true) - width))
    let share = calc.min(1, (room - most.sum()) / (wants.sum() + 0.01pt))
    let widths = most.zip(wants).map(((width, want)) => width + want * share)
    return widths.map(width => width + (room - widths.sum()) / columns.len())
  }
  let widths = least
  for _ in columns {
    let shares = range(columns.len()).map(at => {
      if widths.at(at) < most.at(at) { calc.pow(columns.at(at).meanLength + 1, 0.8) } else { 0 }
    })
    let spare = room - widths.sum()
    if spare <= 0.1pt { break }
    widths = range(columns.len()).map(at => calc.min(most.at(at), widths.at(at) + spare * shares.at(at) / shares.sum()))
  }
  widths.map(width => width * (room / widths.sum()))
}

#let table-of(data, room) = context {
  let headed = data.columns.any(column => column.head.len() > 0)
  let heads = data.columns.map(column => table.cell(
    align: bottom,
    text(fill: accent, weight: "bold", runs(column.head)),
  ))
  let seam-room = if "seam" in data { padding.to-absolute() } else { 0pt }
  let widths = column-widths(data.columns, room - seam-room)
  if "seam" in data { widths.at(data.seam) += seam-room }
  let aligns = data.columns.map(column => if column.align == "center" { center } else { left })
  let is-shaded(row) = filled and calc.odd(row)
  let rule = if not filled { 0.25pt + luma(120) }
  let cells = data.rows.map(row => row.cells.map(runs))
  let step = 1
  if data.rows.any(row => "under" in row) {
    // A cell of no width spans each row and the passage under it, and so keeps the two together.
    step = 2
    widths.push(0pt)
    aligns.push(left)
    heads.push([])
    cells = cells.zip(data.rows).map(((own, row)) => (
      ..own,
      table.cell(rowspan: 2, inset: 0pt, none),
      table.cell(colspan: own.len(), inset: (top: 0.12em, left: 1em), runs(row.under)),
    ))
  }
  set table.cell(breakable: not data.wholeRows)
  table(
    columns: widths,
    align: aligns,
    inset: (x, _) => (left: if x == data.at("seam", default: none) { 2 * padding } else { padding }, right: padding, y: close(0.3em)),
    fill: (_, y) => if y > 0 and is-shaded(calc.quo(y - 1, step)) { tint },
    stroke: (_, y) => (bottom: if headed and y == 0 { 0.6pt + accent } else if calc.rem(y, step) == 0 { rule }),
    ..if headed { (table.header(..heads),) },
    ..cells.flatten(),
    table.hline(stroke: 0.3pt + accent),
    ..if "seam" in data { (table.vline(x: data.seam, stroke: 0.3pt + accent),) },
  )
}

// A form's printed columns are as wide as their words, and its boxes share the rest.
#let form-of(data) = {
  let printed = data.columns.len() - data.boxes
  let side(x) = if x < printed { left } else { center }
  table(
    columns: if data.boxes > 10 { (auto,) * printed } else { (1.7fr,) * printed } + (1fr,) * data.boxes,
    align: (x, _) => side(x) + horizon,
    inset: (x: padding, y: 0.48em),
    stroke: 0.4pt + luma(120),
    fill: (x, y) => if filled and (y == 0 or x < printed) { tint },
    table.header(..data.columns.map(column => text(fill: accent, weight: "bold", runs(column.head)))),
    ..data.rows.map(row => row.cells.map(cell => if cell.len() == 0 { box(height: 0.66em) } else { runs(cell) })).flatten(),
  )
}

// Blocks and entries

#let blocks(all, room: column-width) = for (at, each) in all.enumerate() {
  if "boxes" in each {
    block(above: 0.5em, below: 1em, breakable: each.rows.len() > 15, form-of(each))
  } else if each.kind == "table" {
    block(above: close(0.5em), below: close(0.7em), breakable: not each.keep, table-of(each, room))
  } else if each.kind == "figure" {
    // A very tall diagram shrinks, where it would otherwise run off the page.
    let zoom = calc.min(size / smallest, room / (each.width * 1pt), 0.8 * page-height / (each.height * 1pt))
    align(center, image(bytes(each.svg), format: "svg", alt: each.alt, width: each.width * zoom * 1pt))
  } else if each.kind == "list" {
    let items = each.items.map(item => blocks(item.blocks))
    if each.start == none { list(..items) } else { enum(start: each.start, ..items) }
  } else if each.kind == "headed" {
    par(text(fill: accent, runs(each.line.slice(0, 1))) + runs(each.line.slice(1)))
  } else {
    let body = par(hanging-indent: if each.kind == "formula" { 1em } else { 0em }, runs(each.line))
    let introduces = all.at(at + 1, default: each).kind in ("table", "figure")
    if introduces { block(sticky: true, body) } else { body }
  }
}

#let section-gap = if quick { close(0.96em) } else { 1.68em }
#let entry-gap(data) = if not quick { 1.15em } else if data.title.len() > 0 { close(0.95em) } else { close(0.75em) }

#let title-of(data) = {
  // In a box it can share its line with a footnote's mark, but could not run on to another page.
  let title = heading(level: 2, runs(data.title.filter(run => "note" not in run)))
  if data.shortTitle { box(title) } else { title }
  runs(data.title.filter(run => "note" in run))
  if data.ref != "" {
    if data.refFits { h(1fr) } else { linebreak() }
    text(size: smallest, fill: muted, style: "italic", words(data.ref))
  }
}

// `lead` is its section's heading. Being sticky is not enough for that: a line whose footnote
// does not fit moves to the next column alone, unless they are in one block.
#let entry(data, lead: none) = block(
  breakable: not data.keep,
  width: 100%,
  above: if lead == none { entry-gap(data) } else { section-gap },
  below: close(0.75em),
  {
    let titled = data.title.len() > 0
    if titled or lead != none {
      block(sticky: true, breakable: not data.shortTitle, width: 100%, below: if titled { 0.5em } else { 0.7em }, {
        lead
        if titled { block(above: if quick { 0.7em } else { 0.9em }, width: 100%, title-of(data)) }
      })
    }
    blocks(data.blocks)
  },
)

// `first` counts the entries of the sections before it.
#let section(data, first) = {
  let lead = if data.title != "" { heading(level: 1, words(data.title)) } + blocks(data.blocks)
  if data.entries.len() == 0 { lead }
  for (at, each) in data.entries.enumerate() {
    if first + at in setup.at("columnBreaks", default: ()) { colbreak(weak: true) }
    if at == 0 and not data.leadsEntry { lead }
    [#entry(each, lead: if at == 0 and data.leadsEntry { lead })<entry>]
  }
}

#let small-print(paragraphs) = {
  set text(size: smallest, fill: muted)
  for each in paragraphs { par(words(each)) }
}

#let logo = if sheet.logo != none {
  box(image("logo", alt: sheet.words.logo, height: 26pt, width: 80pt, fit: "contain"))
}

// The document

#set document(title: sheet.title, description: sheet.edition, date: none)
#set text(font: setup.fonts, fallback: false, size: size, lang: sheet.locale, fill: if filled { luma(20) } else { black })
#set par(leading: if quick { 0.14em + close(0.28em) } else { 0.5em }, spacing: if quick { close(0.65em) } else { 0.75em })
#set list(spacing: 0.6em)
#set enum(spacing: 0.6em)
#set columns(gutter: gutter)
#set footnote.entry(indent: 0pt, gap: 0.6em, separator: line(length: 30%, stroke: 0.4pt + muted))
#show footnote.entry: set text(size: smallest, fill: muted)
#show footnote.entry: set par(leading: 0.42em)

#show heading.where(level: 1): it => block(
  width: 100%,
  sticky: true,
  above: section-gap / 1.2,
  below: 0.55em,
  inset: (x: if filled { 0.35em } else { 0em }, y: 0.28em),
  fill: if filled { accent },
  stroke: if not filled { (bottom: 1pt) },
  text(fill: if filled { white } else { black }, it.body),
)
#show heading.where(level: 1): set text(size: size * 1.2)
#show heading.where(level: 2): set text(size: size * if quick { 1 } else { 1.12 }, fill: accent)

#set page(
  width: page-width,
  height: page-height,
  margin: (rest: margin, bottom: margin + foot-room),
  columns: if sheet.kind == "cards" { 1 } else { setup.columns },
  footer-descent: foot-room * 1.1,
  footer: context text(size: smallest, fill: muted, {
    words(sheet.edition)
    h(1fr)
    str(pages-before + here().page())
  }),
)

#let opening() = {
  let title = grid(
    columns: (1fr, auto),
    align: horizon,
    text(size: size * if sheet.kind == "full" { 2.6 } else { 2 }, weight: "bold", fill: accent, words(sheet.title)),
    logo,
  )
  if sheet.title.len() < longest-heading { place(top, scope: "parent", float: true, clearance: close(1.5em), title) } else { title }
  blocks(sheet.blocks)
  let later = if batch == none { () } else { batch.later }
  if not quick and sheet.sections.len() + later.len() > 5 {
    block(above: 1.2em, {
      outline(title: none, depth: 1)
      for each in later { block(above: 0.5em, words(each.title) + " " + box(width: 1fr, repeat(gap: 0.15em, ".")) + " " + str(each.page)) }
    })
  }
}

#let reference() = {
  if pages-before == 0 { opening() }
  let entries = 0
  for each in sheet.sections {
    section(each, entries)
    entries += each.entries.len()
  }
  if sheet.credits.len() > 0 {
    block(sticky: true, above: 1em, below: 0.6em, line(length: 100%, stroke: 0.4pt + muted))
    small-print(sheet.credits)
  }
  // How full the last page is, so that the type can be sized and the columns balanced.
  context {
    let in-points((page, x, y)) = (page: page, x: x.pt(), y: y.pt())
    let balances = quick or here().page() == 1
    let starts = if balances { query(<entry>).map(each => in-points(each.location().position())) } else { () }
    [#metadata((..in-points(here().position()), entries: starts)) <end>]
  }
}

// A licence starts a page, so that the pages before it can be laminated or cut up.
#let licence() = page(columns: setup.columns, {
  set text(size: smallest)
  set par(leading: 0.42em, spacing: 0.65em)
  heading(level: 1, sheet.words.licence)
  small-print(sheet.license)
})

#let cards() = context {
  let (mark, inset) = (8pt, 9pt)
  let across = if page-width > 500pt { calc.floor((page-width - 2 * margin) / 240pt) } else { 2 }
  let width = (page-width - 2 * margin - 2 * mark) / across
  let faces = sheet.sections.first().entries.map(card => block(width: width, inset: inset, {
    block(below: 0.7em, grid(
      columns: (1fr, auto),
      align: horizon,
      heading(level: 1, runs(card.title)),
      if logo != none { scale(60%, reflow: true, logo) },
    ))
    blocks(card.blocks, room: width - 2 * inset)
    small-print((sheet.edition,))
  }))
  let credit = block(width: page-width - 2 * margin, small-print(sheet.credits))
  let height = if type(batch) == dictionary { batch.cardHeight * 1pt } else {
    calc.max(..faces.map(face => measure(face).height))
  }
  let room = page-height - 2 * margin - foot-room - 2 * mark - measure(credit).height - 1.5 * size
  let down = calc.floor(room / height)
  if batch == "measure" {
    return [#metadata((height: height.pt(), perPage: calc.max(1, across * down))) <cards>]
  }
  // A card that is taller than the page runs on to the next.
  if down < 1 { return faces.join() + credit }

  for some in faces.chunks(across * down) {
    let rows = calc.ceil(some.len() / across)
    let cut(x, y, angle) = place(dx: x, dy: y, line(length: mark - 2pt, angle: angle, stroke: 0.4pt))
    pagebreak(weak: true)
    block(inset: mark, {
      for x in range(across + 1).map(at => at * width) {
        cut(x, -mark, 90deg)
        cut(x, rows * height + 2pt, 90deg)
      }
      for y in range(rows + 1).map(at => at * height) {
        cut(-mark, y, 0deg)
        cut(across * width + 2pt, y, 0deg)
      }
      let edge = (paint: luma(150), thickness: 0.3pt, dash: "dotted")
      grid(columns: (width,) * across, rows: height, stroke: edge, ..some)
    })
    credit
  }
}

#if sheet.kind == "cards" { cards() } else { reference() }
#if sheet.license.len() > 0 { licence() }
