#include "ui/shell/export/web/html_text.h"

#include <QRegularExpression>

#include <ranges>

#include "ui/kit/text/formula_setter.h"
#include "ui/kit/text/text_lines.h"
#include "ui/kit/vector/recorder.h"

namespace triptych::ui {
namespace {

using enum Block::Kind;

// A browser would break the line between a formula and the full stop after it.
QString takeStop(Span& next) {
  if (next.kind != Span::Kind::Words || next.text.isEmpty() ||
      !QStringView(u".,;:?)").contains(next.text.front()))
    return {};
  return std::exchange(next.text, next.text.mid(1)).left(1);
}

class HtmlSetter {
 public:
  HtmlSetter(const TextSources& sources, SvgWriter& svg)
      : sources_(sources), svg_(svg), formulas_(sources, errors_) {}

  QString setAll(std::span<const Block> blocks) {
    const auto areOneList = [](const Block& a, const Block& b) {
      return a.kind == Item && b.kind == Item && a.detail.isEmpty() == b.detail.isEmpty();
    };
    QString html;
    for (const auto run : blocks | std::views::chunk_by(areOneList)) {
      QString inner;
      for (const Block& block : run) inner += set(block);
      const Block& first = run.front();
      html += first.kind == Item ? tagged(first.detail.isEmpty() ? "ul" : "ol", inner) : inner;
    }
    return html;
  }

  QString setSpans(const Spans& spans) {
    QString html;
    Spans rest = spans;
    for (auto&& [place, span] : std::views::enumerate(rest)) {
      if (span.kind == Span::Kind::Math) {
        html += setFormula(span.text, false,
                           place + 1 < std::ssize(rest) ? takeStop(rest[place + 1]) : QString());
        continue;
      }
      QString words =
          escapedForMarkup(span.kind == Span::Kind::Fact ? sources_.facts.value(span.text).words
                                                         : span.text)
              .replace('\n', "<br>");
      // A row of numbers, such as a deal of hats, is hard to read across two lines.
      static const QRegularExpression kBetweenDigits(R"((?<=\b\d) (?=\d\b))");
      words.replace(kBetweenDigits, QString(QChar::Nbsp));
      if (span.emphasis.isCode) words = tagged("code", words);
      if (span.emphasis.isItalic) words = tagged("em", words);
      html += span.emphasis.isBold ? tagged("strong", words) : words;
    }
    return html;
  }

  // A short formula is easier to read whole, and a long one may break between its pieces.
  QString setFormula(const QString& written, bool isDisplayed, const QString& stop = {}) {
    const std::shared_ptr<const Typeset> set = formulas_.set(written, isDisplayed);
    QStringList lines;
    for (std::size_t line = 0; line < set->lines.size(); ++line) {
      const MathBox whole = set->joined(line);
      QStringList pieces;
      if (isDisplayed || whole.width <= 7) {
        pieces << draw(whole);
      } else {
        for (const MathBox& piece : set->lines[line]) pieces << draw(piece);
      }
      if (!stop.isEmpty() && !pieces.isEmpty() && line + 1 == set->lines.size())
        pieces.back() = tagged("span", pieces.back() + stop, attribute("class", "unbroken"));
      lines << pieces.join("<wbr>");
    }
    return tagged("span", lines.join("<br>"),
                  attribute("class", "math") + attribute("role", "math") +
                      attribute("aria-label", formulas_.withFacts(written).simplified()));
  }

 private:
  QString set(const Block& block) {
    const QString direction = attribute("dir", "auto");
    switch (block.kind) {
      case Paragraph: return tagged("p", setSpans(block.spans), direction);
      case Heading: return tagged("h3", setSpans(block.spans), direction);
      case Code: return tagged("pre", setSpans(block.spans));
      case Formula:
        return tagged("p", setFormula(block.detail, true), attribute("class", "formula"));
      case Rule: return "<hr>";
      case Image:
        return "<img" + attribute("src", toDataUrl(sources_.images.value(block.detail))) +
               attribute("alt", plainTextOf({{{.spans = block.spans}}})) + '>';
      case Callout: {
        const QString name = block.spans.empty()
                                 ? QString()
                                 : tagged("p", setSpans(block.spans), attribute("class", "name"));
        return tagged("blockquote", name + setAll(block.children));
      }
      case Item:
        return tagged(
            "li", setAll(block.children),
            block.detail.isEmpty() ? QString() : attribute("value", block.detail.chopped(1)));
      case Table: return setTable(block);
      case TableRow: break;
    }
    return {};
  }

  QString setTable(const Block& table) {
    QString rows;
    for (const Block& row : table.children) {
      QString cells;
      for (const Block& cell : row.children)
        cells += tagged(rows.isEmpty() ? "th" : "td", setSpans(cell.spans));
      rows += tagged("tr", cells);
    }
    return tagged("div", tagged("table", rows), attribute("class", "table"));
  }

  QString draw(const MathBox& box) {
    constexpr double kEm = 40;
    // It stands for the colour of the text around the formula.
    const QColor inherited(1, 2, 3);
    // A glyph may reach beyond its box, so the page has a margin.
    const QRectF area(3 * kEm, 3 * kEm, std::max(box.width, 0.01) * kEm,
                      std::max(box.height + box.depth, 0.01) * kEm);
    const VectorPicture picture =
        record((area.size() + QSizeF(6, 6) * kEm).toSize(), [&](QPainter& painter) {
          paintAsFormula(painter, {}, [&] {
            box.paint(painter, area.topLeft() + QPointF(0, box.height * kEm), kEm, inherited);
          });
        });
    const auto ems = [](double length) {
      return QString::number(length * TextLines::kMathScale, 'f', 3) + "em";
    };
    return tagged("svg", svg_.groupsOf(picture).join("").replace(inherited.name(), "currentColor"),
                  attribute("viewBox", viewBoxOf(area)) + attribute("aria-hidden", "true") +
                      attribute("style", "width:" + ems(area.width() / kEm) +
                                             ";vertical-align:" + ems(-box.depth)));
  }

  const TextSources& sources_;
  SvgWriter& svg_;
  /// Every export has had its words checked before, so these are not read.
  QStringList errors_;
  FormulaSetter formulas_;
};

}  // namespace

QString htmlOf(const Markup& markup, const TextSources& sources, SvgWriter& svg) {
  return HtmlSetter(sources, svg).setAll(markup.blocks);
}

QString htmlOfLine(const QString& markdown, const TextSources& sources, SvgWriter& svg) {
  HtmlSetter setter(sources, svg);
  QString html;
  const Markup markup = parseMarkdownLine(markdown);
  for (const Block& block : markup.blocks)
    html += block.kind == Formula ? setter.setFormula(block.detail, false)
                                  : setter.setSpans(block.spans);
  return html;
}

QString tagged(const QString& name, const QString& inner, const QString& attributes) {
  return '<' + name + attributes + '>' + inner + "</" + name + '>';
}

QString attribute(const QString& name, const QString& value) {
  return ' ' + name + "=\"" + escapedForMarkup(value) + '"';
}

}  // namespace triptych::ui
