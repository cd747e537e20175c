#pragma once

#include <QString>

#include <vector>

namespace triptych::ui {

inline constexpr int kLongestText = 20'000;

struct Span {
  enum class Kind { Words, Math, Fact };
  struct Emphasis {
    bool isBold = false;
    bool isItalic = false;
    bool isCode = false;

    bool operator==(const Emphasis&) const = default;
  };

  Kind kind = Kind::Words;
  /// The words, the TeX or the fact's name.
  QString text;
  Emphasis emphasis = {};
};
using Spans = std::vector<Span>;

struct Block {
  /// A `Callout` is a quotation, such as a theorem. A `TableRow` of a table holds paragraphs.
  enum class Kind {
    Paragraph,
    Heading,
    Formula,
    Code,
    Image,
    Rule,
    Callout,
    Item,
    Table,
    TableRow
  };

  Kind kind = Kind::Paragraph;
  /// Of a callout, its name. Of an image, its description.
  Spans spans = {};
  /// The TeX, the image's name, or an item's number if it has one.
  QString detail = {};
  std::vector<Block> children = {};
  /// How many clicks it waits for.
  int click = 0;
};

struct Markup {
  std::vector<Block> blocks;
  int clicks = 0;
  /// Whether the text went on past `kLongestText`.
  bool isCutShort = false;
  /// Whether a row of a table has more cells than its head.
  bool hasLongRow = false;
};

/// CommonMark with tables, and without HTML. An item that begins with + waits for a click, and so
/// does whatever follows a line of ". . .". A link shows only its words.
Markup parseMarkdown(const QString& text);
/// One line, such as a title, in which a leading "1." or "#" means nothing.
Markup parseMarkdownLine(const QString& text);

/// The Markdown that shows exactly this line.
QString lineAsMarkdown(const QString& plain);
/// The same for several lines.
QString textAsMarkdown(const QString& plain);
/// Without emphasis, and with formulas as their TeX.
QString plainTextOf(const Markup& markup);

}  // namespace triptych::ui
