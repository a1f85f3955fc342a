/// The index's cards, and what a preview's page has besides the explorer.
enum GalleryStyle {
  static let source = #"""
    .skip { position: absolute; z-index: 3; top: 12px; left: 12px; padding: 6px 12px; border-radius: 8px; background: var(--card) }
    .skip:not(:focus) { clip-path: inset(50%) }
    #home { max-width: 40%; font-size: 15px; font-weight: 700; overflow: hidden; text-overflow: ellipsis; white-space: nowrap }
    #search { flex: 1 1 140px; max-width: 320px }
    #search::placeholder { color: var(--quiet) }
    #tally { color: var(--quiet) }

    /* Files flow along one grid of columns, each as wide as its cards. */
    .module { --columns: 5; --gap: 24px; --shape-of-well: 6 / 5; margin-top: 40px }
    .module.tall { --shape-of-well: 5 / 6 }
    .module h2 { font-size: 20px; margin-bottom: 16px }
    .module h2 span { margin-left: 8px; font-size: 14px; font-weight: 400; letter-spacing: 0; color: var(--quiet) }
    .files, .file ul { display: grid; grid-template-columns: repeat(var(--span, var(--columns)), minmax(0, 1fr)); gap: 24px var(--gap) }
    .file { --span: min(var(--count), var(--columns)); grid-column: span var(--span) }
    .file h3 {
      margin-bottom: 12px; padding-bottom: 5px; border-bottom: 1px solid var(--rule); color: var(--quiet);
      overflow: hidden; text-overflow: ellipsis; white-space: nowrap;
    }
    .file h3 code { font-size: 12.5px }
    .card { display: block; border-radius: 12px }
    .card > b { display: block; margin-top: 9px; font-weight: 600 }
    .card small { display: flex; flex-wrap: wrap; gap: 0 10px; min-height: 18px; margin: 0 }
    .card .faulty { color: var(--fault); font-weight: 500 }
    .card .gapped { color: var(--caution); font-weight: 500 }
    .well {
      display: grid; place-items: center; aspect-ratio: var(--shape-of-well); container-type: size; overflow: hidden;
      border-radius: 12px; background: var(--well); transition: background .12s;
    }
    .card:hover .well { background: var(--rule) }
    .well img {
      width: min(var(--natural), 88cqw, 88cqh * var(--shape)); aspect-ratio: var(--shape); border-radius: 7px;
      box-shadow: 0 0 0 1px #8080801f, 0 2px 8px #00000012;
    }
    .well:has(.reason) { background: none; border: 1.5px dashed var(--rule) }
    .reason {
      display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 5; overflow: hidden; margin: 0 16px;
      font-size: 13px; text-align: center; color: var(--quiet);
    }

    #detail nav { display: flex; gap: 20px; margin: -10px 0 14px; font-weight: 500; color: var(--quiet) }
    #detail nav a { border-radius: 4px }
    #detail nav a:hover { color: var(--ink) }
    #back { margin-right: auto }
    #failure {
      margin: 24px 0; padding: 16px 20px; border-left: 4px solid var(--fault); border-radius: 4px 10px 10px 4px;
      background: var(--well); white-space: pre-wrap;
    }
    #sheets { display: grid; gap: 24px; justify-items: start; margin-top: 16px }
    #sheets a { border-radius: 12px; cursor: zoom-in }
    #sheets img { display: block; max-width: 100%; height: auto; border-radius: 12px; box-shadow: 0 0 0 1px var(--rule) }

    @media (max-width: 1240px) { .module { --columns: 4 } }
    @media (max-width: 960px) { .module { --columns: 3 } }
    @media (max-width: 640px) {
      .module { --columns: 2; --gap: 14px; margin-top: 28px }
      #search { max-width: none; font-size: 16px }
    }
    """#
}
