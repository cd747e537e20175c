#include "ui/kit/text/text_layout.h"

#include <algorithm>
#include <numeric>

#include "core/common/text.h"
#include "ui/kit/text/formula_setter.h"
#include "ui/kit/text/text_lines.h"

namespace triptych::ui {

using enum Block::Kind;

/// Sets blocks down a column.
class TextLayout::Setter {
 public:
  Setter(TextLayout& out, const TextSources& sources, const TextLook& look, QSizeF room,
         double imageHeight)
      : out_(out),
        sources_(sources),
        look_(look),
        room_(room),
        imageHeight_(imageHeight),
        formulas_(sources, out.errors_) {}

  struct Column {
    double left;
    double width;
    Type type;
  };

  void setAll(const std::vector<Block>& blocks, const Column& column, double gap) {
    for (const Block* before = nullptr; const Block& block : blocks) {
      if (before != nullptr && before->kind != Heading)
        y() += em() * (block.kind == Item && before->kind == Item ? gap * 0.6 : gap);
      set(block, column);
      before = &block;
    }
  }

  int images() const { return images_; }

 private:
  double& y() { return out_.height_; }
  double em() const { return look_.type.pixels; }

  void add(double height, int click, std::function<void(QPainter&, double top)> paint) {
    out_.pieces_.push_back({y(), y() + height, click, false,
                            [paint = std::move(paint), top = y()](
                                QPainter& painter, double, double) { paint(painter, top); }});
    y() += height;
  }

  void set(const Block& block, Column column) {
    switch (block.kind) {
      case Heading:
        column.type.weight = QFont::Bold;
        column.type.colour = look_.style.accent();
        y() += y() > 0 ? 0.3 * em() : 0;
        setWords(block.spans, block.click, column);
        y() += 0.2 * em();
        break;
      case Code: column.type.alignment = Qt::AlignLeft; [[fallthrough]];
      case Paragraph: setWords(block.spans, block.click, column); break;
      case Formula: setFormula(block, column); break;
      case Image: setImage(block, column); break;
      case Callout: setCallout(block, column); break;
      case Item: setItem(block, column); break;
      case Table: setTable(block, column); break;
      case TableRow: break;
      case Rule:
        add(2, block.click, [column, colour = look_.style.line()](QPainter& painter, double top) {
          painter.fillRect(QRectF(column.left, top, column.width, 2), colour);
        });
    }
  }

  void addFailure(TextLines& paragraph, const QString& source, const QString& reason) const {
    paragraph.addWords(source.simplified().left(200), {.isCode = true}, look_.style.bad());
    if (look_.explainsErrors)
      paragraph.addWords(" (" + reason + ')', {.isItalic = true}, look_.style.bad());
  }

  std::shared_ptr<TextLines> paragraphOf(const Spans& spans, const Type& type) {
    auto paragraph = std::make_shared<TextLines>(type, look_.isForPrint);
    for (const Span& span : spans) {
      if (span.kind == Span::Kind::Words) {
        const bool endsCode = &span == &spans.back() && span.text.endsWith('\n');
        paragraph->addWords(endsCode ? span.text.chopped(1) : span.text, span.emphasis);
      } else if (span.kind == Span::Kind::Math) {
        const auto set = formulas_.set(span.text, false);
        set->error.isEmpty() ? paragraph->addFormula(set)
                             : addFailure(*paragraph, span.text, set->error);
      } else if (sources_.facts.contains(span.text)) {
        paragraph->addWords(sources_.facts[span.text].words, span.emphasis);
      } else {
        formulas_.noteUnknownFact(span.text);
        addFailure(*paragraph, "{{" + span.text + "}}", QObject::tr("there is no such fact"));
      }
    }
    return paragraph;
  }

  // A piece that is too large for the column is made smaller. Returns its scale.
  double fit(QSizeF size, const Column& column) {
    const double scale = std::min({1.0, column.width / std::max(size.width() - 0.5, 1.0),
                                   room_.height() / std::max(size.height(), 1.0)});
    out_.squeeze_ = std::min(out_.squeeze_, scale);
    out_.naturalWidth_ = std::max(out_.naturalWidth_, column.left + size.width() * scale);
    return scale;
  }

  void setLines(const std::shared_ptr<TextLines>& paragraph, int click, const Column& column) {
    paragraph->breakLines(column.width, look_.leading);
    for (int line = 0; line < std::ssize(paragraph->lines()); ++line) {
      const double height = paragraph->lines()[line].height;
      const double scale = fit({paragraph->naturalWidth(), height}, column);
      add(height * scale, click, [=, left = column.left](QPainter& painter, double top) {
        painter.translate(left, top);
        painter.scale(scale, scale);
        paragraph->paintLine(painter, line, {});
      });
    }
  }

  void setWords(const Spans& spans, int click, const Column& column) {
    setLines(paragraphOf(spans, column.type), click, column);
  }

  void setFailure(const QString& source, const QString& reason, int click, const Column& column) {
    const auto paragraph = std::make_shared<TextLines>(column.type, look_.isForPrint);
    addFailure(*paragraph, source, reason);
    setLines(paragraph, click, column);
  }

  void setFormula(const Block& block, const Column& column) {
    const auto set = formulas_.set(block.detail, true);
    if (!set->error.isEmpty()) setFailure(block.detail, set->error, block.click, column);
    for (std::size_t line = 0; line < set->lines.size(); ++line) {
      const MathBox box = set->joined(line);
      if (box.glyphs.empty() && box.shapes.empty()) continue;
      const QSizeF ems(box.width, box.height + box.depth + 0.3);
      const double natural = em() * TextLines::kMathScale;
      const double size = natural * fit(ems * natural, column);
      add(ems.height() * size, block.click, [=](QPainter& painter, double top) {
        box.paint(
            painter,
            {column.left + (column.width - box.width * size) / 2, top + (box.height + 0.15) * size},
            size, column.type.colour);
      });
    }
  }

  void setImage(const Block& block, const Column& column) {
    try {
      if (!sources_.images.contains(block.detail))
        throw InputError("it is not stored in the lecture; paste the image itself");
      const QImage image = decodeImage(sources_.images[block.detail]);
      ++images_;
      // A small picture is not blown up into a blur.
      const QSizeF size =
          QSizeF(image.size())
              .scaled(QSizeF(column.width, imageHeight_).boundedTo(2 * image.size()),
                      Qt::KeepAspectRatio);
      add(size.height(), block.click, [=](QPainter& painter, double top) {
        const QRectF area(QPointF(column.left + (column.width - size.width()) / 2, top), size);
        painter.fillRect(area,
                         Qt::white);  // A drawing with no background was made for a white page.
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(area, image);
      });
    } catch (const InputError& error) {
      formulas_.noteError(
          QObject::tr("The image %1 cannot be shown: %2.")
              .arg(QString::fromStdString(inQuotes(block.detail.toStdString())), error.what()));
      setFailure(block.detail, error.what(), block.click, column);
    }
  }

  void setCallout(const Block& block, const Column& column) {
    const std::size_t background = out_.pieces_.size();
    const double bar = 0.2 * em();
    out_.pieces_.push_back(
        {y(), y(), block.click, true,
         [column, bar, style = look_.style](QPainter& painter, double top, double bottom) {
           drawCard(painter, {column.left, top, column.width, bottom - top}, 1.4 * bar,
                    mix(style.surface(), style.tint(), 0.6));
           painter.fillRect(QRectF(column.left, top, bar, bottom - top), style.accent());
         }});
    Column inner{column.left + 0.9 * em(), std::max(em(), column.width - 1.5 * em()), column.type};
    inner.type.alignment = Qt::AlignLeft;
    y() += 0.45 * em();
    if (!block.spans.empty()) {
      setWords(block.spans, block.click,
               {inner.left,
                inner.width,
                {qRound(0.86 * em()), look_.style.accent(), QFont::Bold, Qt::AlignLeft}});
      y() += 0.1 * em();
    }
    setAll(block.children, inner, 0.5);
    y() += 0.5 * em();
    out_.pieces_[background].bottom = y();
  }

  void setItem(const Block& block, const Column& column) {
    const Type type{look_.type.pixels, look_.style.accent(), QFont::DemiBold, Qt::AlignLeft};
    const double indent = block.detail.isEmpty()
                              ? 1.1 * em()
                              : std::max(1.35 * em(), labelWidth(block.detail, type) + 0.4 * em());
    const std::size_t first = out_.pieces_.size();
    const double top = y();
    Column inner{column.left + indent, std::max(em(), column.width - indent), column.type};
    inner.type.alignment = Qt::AlignLeft;
    setAll(block.children, inner, 0.4);
    y() = std::max(y(), top + look_.leading * em());
    const bool beginsWithWords =
        first < out_.pieces_.size() && block.children.front().kind == Paragraph;
    const double bottom = beginsWithWords ? out_.pieces_[first].bottom : top + look_.leading * em();
    const QPointF place(column.left, (top + bottom) / 2);
    out_.pieces_.insert(out_.pieces_.begin() + static_cast<std::ptrdiff_t>(first),
                        {top, bottom, block.click, false,
                         [=, number = block.detail](QPainter& painter, double, double) {
                           if (number.isEmpty())
                             drawDisc(painter, place + QPointF(0.3, 0.05) * type.pixels,
                                      0.17 * type.pixels, type.colour);
                           else
                             drawLabel(painter, place, number, type);
                         }});
  }

  // Columns are as wide as their longest cell, and all shrink alike if that is too much.
  void setTable(const Block& table, const Column& column) {
    Type type = column.type;
    type.alignment = Qt::AlignLeft;
    std::vector<double> widths(table.children.empty() ? 0 : table.children.front().children.size());
    const int formulasBefore = formulas_.count;
    for (const Block& row : table.children) {
      for (std::size_t k = 0; k < std::min(widths.size(), row.children.size()); ++k) {
        const auto cell = paragraphOf(row.children[k].spans, type);
        cell->breakLines(column.width);
        widths[k] = std::max(widths[k], cell->naturalWidth() + 1.2 * em());
      }
    }
    formulas_.count = formulasBefore;
    const double total = std::reduce(widths.begin(), widths.end());
    const double scale = std::min(1.0, column.width / std::max(total, 1.0));
    const double left = column.left + (column.width - total * scale) / 2;
    for (const Block& row : table.children) {
      const double top = y() + 0.15 * em();
      double bottom = top;
      double x = left;
      for (std::size_t k = 0; k < std::min(widths.size(), row.children.size()); ++k) {
        y() = top;
        setWords(row.children[k].spans, row.click,
                 {x + 0.4 * em(), std::max(em(), widths[k] * scale - 0.8 * em()), type});
        bottom = std::max(bottom, y());
        x += widths[k] * scale;
      }
      y() = bottom + 0.15 * em();
      const bool isHead = &row == &table.children.front();
      add(1.5, row.click,
          [=, colour = isHead ? look_.style.muted() : look_.style.line()](QPainter& painter,
                                                                          double at) {
            painter.fillRect(QRectF(left, at, total * scale, 1.5), colour);
          });
    }
  }

  TextLayout& out_;
  const TextSources& sources_;
  const TextLook& look_;
  QSizeF room_;
  double imageHeight_;
  FormulaSetter formulas_;
  int images_ = 0;
};

TextLayout::TextLayout(const Markup& markup, const TextSources& sources, const TextLook& look,
                       QSizeF room) {
  const auto setWith = [&](double imageHeight) {
    *this = {};
    Setter setter(*this, sources, look, room, imageHeight);
    setter.setAll(markup.blocks, {0, room.width(), look.type}, 0.65);
    return setter.images();
  };
  if (const int images = setWith(0); images > 0)
    setWith(std::min(room.height(),
                     std::max(5.0 * look.type.pixels, (room.height() - height_) / images)));
  if (markup.hasLongRow)
    errors_ << QObject::tr(
        "A row of a table has more cells than its head. For a bar inside a cell, write \\|.");
  if (markup.isCutShort)
    errors_ << QObject::tr("A text has at most %1 characters, and the rest is not shown.")
                   .arg(QString::fromStdString(withCommas(kLongestText)));
}

std::vector<double> TextLayout::pageTops(double pageHeight, int clicks) const {
  std::vector<const Piece*> shown;
  for (const Piece& piece : pieces_)
    if (!piece.isBackground && piece.click <= clicks) shown.push_back(&piece);
  std::ranges::stable_sort(shown, {}, &Piece::top);
  std::vector<double> tops{0};
  for (const Piece* piece : shown)
    if (piece->bottom > tops.back() + pageHeight + 0.5 && piece->top > tops.back())
      tops.push_back(piece->top);
  return tops;
}

double TextLayout::topOfClick(int click) const {
  const auto first = std::ranges::find_if(
      pieces_, [&](const Piece& piece) { return !piece.isBackground && piece.click == click; });
  return first == pieces_.end() ? 0 : first->top;
}

void TextLayout::paint(QPainter& painter, QPointF origin, int clicks, double top,
                       double bottom) const {
  for (const Piece& piece : pieces_) {
    const bool isInBand =
        piece.top < bottom && (piece.isBackground ? piece.bottom > top : piece.top >= top);
    if (piece.click > clicks || !isInBand) continue;
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    painter.translate(origin - QPointF(0, top));
    piece.paint(painter, std::max(piece.top, top), std::min(piece.bottom, bottom));
    painter.restore();
  }
}

void drawMarkdownLabel(QPainter& painter, QPointF anchor, const QString& text, const Type& type,
                       double mostWidth) {
  Type fromLeft = type;
  fromLeft.alignment = Qt::AlignLeft;
  const TextLayout line(parseMarkdownLine(text), {}, {fromLeft}, {1e4, 1e4});
  const double scale = std::min(1.0, mostWidth / std::max(1.0, line.naturalWidth()));
  painter.save();
  painter.translate(anchor);
  painter.scale(scale, scale);
  line.paint(painter,
             {type.alignment == Qt::AlignLeft ? 0 : -line.naturalWidth() / 2, -line.height() / 2});
  painter.restore();
}

}  // namespace triptych::ui
