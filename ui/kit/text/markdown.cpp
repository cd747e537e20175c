#include "ui/kit/text/markdown.h"

#include <md4c.h>

#include <QRegularExpression>
#include <QTextDocumentFragment>

#include <algorithm>
#include <optional>

#include "ui/kit/text/embedded.h"

namespace triptych::ui {

namespace {

using enum Block::Kind;

constexpr std::size_t kDeepest = 8;
constexpr QChar kWordJoiner(0x2060);

bool isBlank(const Spans& spans) {
  return std::ranges::all_of(spans, [](const Span& span) {
    return span.kind == Span::Kind::Words && span.text.trimmed().isEmpty();
  });
}

// A theorem is a quotation that begins with bold words.
void liftName(Block& callout) {
  if (callout.children.empty() || callout.children.front().kind != Paragraph) return;
  Spans& first = callout.children.front().spans;
  const auto end =
      std::ranges::find_if(first, [](const Span& span) { return !span.emphasis.isBold; });
  callout.spans.assign(first.begin(), end);
  first.erase(first.begin(), end);
  if (callout.spans.empty()) return;
  static const QRegularExpression kClosing(R"([.:]\s*$)");
  static const QRegularExpression kOpening(R"(^[.:]?\s*)");
  if (callout.spans.back().kind == Span::Kind::Words) callout.spans.back().text.remove(kClosing);
  if (!first.empty() && first.front().kind == Span::Kind::Words)
    first.front().text.remove(kOpening);
  if (isBlank(first)) callout.children.erase(callout.children.begin());
}

/// Builds blocks from md4c's calls.
class Builder {
 public:
  explicit Builder(std::vector<Embedded> embedded) : embedded_(std::move(embedded)) {}

  void enter(MD_BLOCKTYPE type, void* detail) {
    endLeaf();
    switch (type) {
      case MD_BLOCK_UL:
        lists_.push_back({.waits = static_cast<MD_BLOCK_UL_DETAIL*>(detail)->mark == '+'});
        break;
      case MD_BLOCK_OL:
        lists_.push_back({.next = static_cast<MD_BLOCK_OL_DETAIL*>(detail)->start});
        break;
      case MD_BLOCK_LI:
        clicks_ += lists_.back().waits ? 1 : 0;
        open({.kind = Item,
              .detail = lists_.back().next ? QString::number((*lists_.back().next)++) + '.' : ""});
        break;
      case MD_BLOCK_QUOTE: open({Callout}); break;
      case MD_BLOCK_TABLE: open({Table}); break;
      case MD_BLOCK_TR: open({TableRow}); break;
      case MD_BLOCK_HR: add({Rule}); break;
      case MD_BLOCK_H: leaf_.kind = Heading; break;
      case MD_BLOCK_CODE: leaf_.kind = Code; break;
      case MD_BLOCK_TH: ++bold_; break;
      default: break;
    }
  }

  void leave(MD_BLOCKTYPE type) {
    if (type == MD_BLOCK_TH) --bold_;
    if (type == MD_BLOCK_TH || type == MD_BLOCK_TD) add(std::exchange(leaf_, {}));
    endLeaf();
    if (type == MD_BLOCK_UL || type == MD_BLOCK_OL) lists_.pop_back();
    if (type == MD_BLOCK_LI || type == MD_BLOCK_QUOTE || type == MD_BLOCK_TABLE ||
        type == MD_BLOCK_TR)
      close();
  }

  void span(MD_SPANTYPE type, void* detail, bool begins) {
    const int change = begins ? 1 : -1;
    if (type == MD_SPAN_STRONG) bold_ += change;
    if (type == MD_SPAN_EM) italic_ += change;
    if (type == MD_SPAN_CODE) code_ += change;

    if (type != MD_SPAN_IMG || isInTable()) return;
    endLeaf();
    if (!begins) return;
    const MD_ATTRIBUTE& source = static_cast<MD_SPAN_IMG_DETAIL*>(detail)->src;
    leaf_ = {.kind = Image, .detail = QString::fromUtf8(source.text, source.size)};
  }

  void text(MD_TEXTTYPE type, const QString& words) {
    if (type == MD_TEXT_BR || type == MD_TEXT_SOFTBR) {
      addSpan(Span::Kind::Words, type == MD_TEXT_BR ? "\n" : " ");
    } else if (type == MD_TEXT_ENTITY) {
      addSpan(Span::Kind::Words, QTextDocumentFragment::fromHtml(words).toPlainText());
    } else if (type != MD_TEXT_NULLCHAR) {
      addWords(words);
    }
  }

  Markup finish() { return {std::move(open_.front().children), clicks_}; }

 private:
  struct List {
    std::optional<unsigned> next = {};
    bool waits = false;
  };

  bool isInTable() const { return open_.back().kind == TableRow; }

  void open(Block block) {
    block.click = clicks_;
    if (open_.size() > kDeepest) {
      ++ignored_;
    } else {
      open_.push_back(std::move(block));
    }
  }

  void close() {
    if (ignored_ > 0) {
      --ignored_;
      return;
    }
    Block block = std::move(open_.back());
    open_.pop_back();
    if (block.kind == Callout) liftName(block);
    open_.back().children.push_back(std::move(block));
  }

  void add(Block block) {
    block.click = clicks_;
    open_.back().children.push_back(std::move(block));
  }

  void endLeaf() {
    Block leaf = std::exchange(leaf_, {});
    if (leaf.kind != Image && isBlank(leaf.spans)) return;
    if (leaf.kind == Paragraph && leaf.spans.size() == 1 &&
        leaf.spans[0].text.trimmed() == ". . .") {
      ++clicks_;
    } else {
      add(std::move(leaf));
    }
  }

  void addSpan(Span::Kind kind, const QString& text) {
    const Span::Emphasis emphasis{bold_ > 0, italic_ > 0, code_ > 0 || leaf_.kind == Code};
    Spans& spans = leaf_.spans;
    if (kind == Span::Kind::Words && !spans.empty() && spans.back().kind == kind &&
        spans.back().emphasis == emphasis) {
      spans.back().text += text;
    } else if (!spans.empty() || kind != Span::Kind::Words || emphasis.isCode ||
               !text.trimmed().isEmpty()) {
      spans.push_back({kind, text, emphasis});
    }
  }

  void addWords(const QString& words) {
    const QStringList parts = words.split(kEmbeddedBegins);
    for (qsizetype k = 0; k < parts.size(); ++k) {
      const qsizetype end = k == 0 ? -1 : parts[k].indexOf(kEmbeddedEnds);
      if (end > 0) addEmbedded(embedded_[parts[k].left(end).toUInt()]);
      if (end + 1 < parts[k].size()) addSpan(Span::Kind::Words, parts[k].mid(end + 1));
    }
  }

  void addEmbedded(const Embedded& found) {
    if (code_ > 0 || leaf_.kind == Code) {
      addSpan(Span::Kind::Words, found.source);
    } else if (found.kind == Embedded::Kind::DisplayedMath && leaf_.kind == Paragraph &&
               !isInTable()) {
      endLeaf();
      add({.kind = Formula, .detail = found.content});
    } else {
      addSpan(found.kind == Embedded::Kind::Fact ? Span::Kind::Fact : Span::Kind::Math,
              found.content);
    }
  }

  std::vector<Embedded> embedded_;
  /// The containers that are not yet closed, in a root that holds the whole text.
  std::vector<Block> open_{1};
  /// Those that are nested too deeply to be opened.
  int ignored_ = 0;
  std::vector<List> lists_;
  Block leaf_;
  int clicks_ = 0;
  int bold_ = 0;
  int italic_ = 0;
  int code_ = 0;
};

Builder& builderAt(void* self) {
  return *static_cast<Builder*>(self);
}

QString asItWasMeant(QString text) {
  static const QRegularExpression kPause(R"(^([ >]*)\. \. \. *$)",
                                         QRegularExpression::MultilineOption);
  // Markdown would take "[1]: Gale" for the address of a link, and show nothing.
  static const QRegularExpression kReference(R"(^((?:[ >*+-]|\d+[.)])*)(\[[^\]]*\]:))",
                                             QRegularExpression::MultilineOption);
  static const QRegularExpression kTie(R"((?<=[\pL.])~(?=[\pL\d\x{FFF9}(]))");
  return text.replace(kPause, "\\1\n\\1. . .\n\\1")
      .replace(kReference, R"(\1\\2)")
      .replace(kTie, QChar(QChar::Nbsp));
}

// md4c drops the cells of a row that go beyond the table's head.
bool hasLongRow(const QString& text) {
  static const QRegularExpression kRule(R"(^[ >|:]*-[ |:-]*$)");
  static const QRegularExpression kBar(R"((?<!\\)\|)");
  static const QRegularExpression kEnds(R"(^[ >]*\||\| *$)");
  qsizetype bars = -1;
  for (const QString& line : text.split('\n')) {
    const qsizetype own = QString(line).remove(kEnds).count(kBar);
    if (line.trimmed().isEmpty()) bars = -1;
    if (bars >= 0 && own > bars) return true;
    if (line.contains('|') && line.contains(kRule)) bars = own;
  }
  return false;
}

void addPlainText(const std::vector<Block>& blocks, QStringList& lines) {
  for (const Block& block : blocks) {
    QString line = block.kind == Formula ? block.detail : "";
    for (const Span& span : block.spans) line += span.text;
    if (!line.isEmpty()) lines << line.remove(kWordJoiner);
    addPlainText(block.children, lines);
  }
}

}  // namespace

Markup parseMarkdown(const QString& text) {
  Extracted extracted = extractEmbedded(text.left(kLongestText));
  Builder builder(std::move(extracted.embedded));
  MD_PARSER parser{};
  parser.flags = MD_FLAG_NOHTML | MD_FLAG_TABLES | MD_FLAG_NOINDENTEDCODEBLOCKS;
  parser.enter_block = [](MD_BLOCKTYPE type, void* detail, void* self) {
    builderAt(self).enter(type, detail);
    return 0;
  };
  parser.leave_block = [](MD_BLOCKTYPE type, void*, void* self) {
    builderAt(self).leave(type);
    return 0;
  };
  parser.enter_span = [](MD_SPANTYPE type, void* detail, void* self) {
    builderAt(self).span(type, detail, true);
    return 0;
  };
  parser.leave_span = [](MD_SPANTYPE type, void* detail, void* self) {
    builderAt(self).span(type, detail, false);
    return 0;
  };
  parser.text = [](MD_TEXTTYPE type, const MD_CHAR* words, MD_SIZE size, void* self) {
    builderAt(self).text(type, QString::fromUtf8(words, size));
    return 0;
  };
  const QByteArray bytes = asItWasMeant(extracted.text).toUtf8();
  md_parse(bytes.constData(), static_cast<MD_SIZE>(bytes.size()), &parser, &builder);
  Markup markup = builder.finish();
  markup.isCutShort = text.size() > kLongestText;
  markup.hasLongRow = hasLongRow(extracted.text);
  return markup;
}

Markup parseMarkdownLine(const QString& text) {
  // Only the start of a line can open a list or a heading, so something invisible goes there.
  static const QRegularExpression kOpensABlock(R"(^([-+>#.=|~`_\d]|\*[ *]*$|\* |\[))");
  const QString line = QString(text).replace('\n', ' ').replace('\r', ' ').trimmed();
  const bool isEmphasis = line.size() > 1 && line[0] == '_' && line[1].isLetterOrNumber();
  return parseMarkdown(line.contains(kOpensABlock) && !isEmphasis ? kWordJoiner + line : line);
}

QString lineAsMarkdown(const QString& plain) {
  static const QRegularExpression kSpecial(R"(([\\*_$`\[<~]|&(?=#?\w+;)|\{(?=\{)))");
  return QString(plain).replace(kSpecial, "\\\\1");
}

QString textAsMarkdown(const QString& plain) {
  static const QRegularExpression kMark(R"(^(\d*)([-+>#.=|)]))");
  QStringList lines = lineAsMarkdown(plain).split('\n');
  for (QString& line : lines) line = line.trimmed().replace(kMark, R"(\1\\2)");
  lines.removeAll("");
  return lines.join("\n\n");
}

QString plainTextOf(const Markup& markup) {
  QStringList lines;
  addPlainText(markup.blocks, lines);
  return lines.join('\n');
}

}  // namespace triptych::ui
