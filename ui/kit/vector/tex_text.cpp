#include "ui/kit/vector/tex_text.h"

#include <QHash>
#include <QRegularExpression>

#include <vector>

namespace triptych::ui {
namespace {

using Spellings = QHash<QChar, QString>;

const Spellings& signs() {
  static const Spellings kSigns{{u'+', "+"},
                                {u'=', "="},
                                {u'<', "<"},
                                {u'>', ">"},
                                {u'|', "|"},
                                {u'−', "-"},
                                {u'×', "\\times "},
                                {u'÷', "\\div "},
                                {u'±', "\\pm "},
                                {u'·', "{\\cdot}"},
                                {u'•', "\\bullet "},
                                {u'∗', "{*}"},
                                {u'′', "{}'"},
                                {u'≈', "\\approx "},
                                {u'≁', "\\nsim "},
                                {u'≠', "\\ne "},
                                {u'≤', "\\le "},
                                {u'≥', "\\ge "},
                                {u'∞', "\\infty "},
                                {u'←', "\\leftarrow "},
                                {u'→', "\\to "},
                                {u'↑', "\\uparrow "},
                                {u'↓', "\\downarrow "},
                                {u'↦', "\\mapsto "},
                                {u'⇄', "\\rightleftarrows "},
                                {u'⌊', "\\lfloor "},
                                {u'⌋', "\\rfloor "},
                                {u'½', "\\tfrac12"},
                                {u'¼', "\\tfrac14"},
                                {u'Σ', "\\Sigma "},
                                {u'μ', "\\mu "},
                                {u'χ', "\\chi "},
                                {u'π', "\\pi "},
                                {u'ℓ', "\\ell "},
                                {u'$', "\\mathdollar "},
                                {u'\\', "\\backslash "},
                                {u'{', "\\{"},
                                {u'}', "\\}"}};
  return kSigns;
}

// The braces keep some pairs from joining, as two hyphens would.
const Spellings& punctuation() {
  static const Spellings kPunctuation{{u'&', "\\&"},
                                      {u'%', "\\%"},
                                      {u'#', "\\#"},
                                      {u'_', "\\_"},
                                      {u'^', "\\^{}"},
                                      {u'~', "\\~{}"},
                                      {u'"', "\\texttt{\\char34}"},
                                      {u'`', "\\`{}"},
                                      {u'-', "-{}"},
                                      {u'–', "--{}"},
                                      {u'—', "---{}"},
                                      {u'‘', "{}`"},
                                      {u'’', "'"},
                                      {u'“', "{}``"},
                                      {u'”', "''"},
                                      {u'…', "\\dots{}"},
                                      {u'⁄', "/"},
                                      {u'ß', "\\ss{}"},
                                      {u'ø', "\\o{}"},
                                      {QChar::Nbsp, "~"},
                                      {u'\u2009', "\\,"},
                                      {u'\u202F', "\\,"},
                                      {u'\u200B', ""}};
  return kPunctuation;
}

struct Piece {
  enum class Kind { Words, Mathematics, Above, Below };

  QString tex;
  Kind kind = Kind::Words;
};

std::optional<Piece> pieceOf(QChar c) {
  static const Spellings kAccents{{u'\u0300', "\\`"}, {u'\u0301', "\\'"},  {u'\u0302', "\\^"},
                                  {u'\u0303', "\\~"}, {u'\u0308', "\\\""}, {u'\u030B', "\\H"},
                                  {u'\u030C', "\\v"}, {u'\u0327', "\\c"}};
  const QString parts = c.decomposition();
  if (signs().contains(c)) return Piece{signs()[c], Piece::Kind::Mathematics};
  if (punctuation().contains(c)) return Piece{punctuation()[c]};
  if (c >= u' ' && c <= u'~') return Piece{c};
  if (parts.size() == 2 && parts[0] <= u'z' && kAccents.contains(parts[1]))
    return Piece{kAccents[parts[1]] + '{' + parts[0] + '}'};
  const bool isAbove = c.decompositionTag() == QChar::Super;
  if ((!isAbove && c.decompositionTag() != QChar::Sub) || parts.size() != 1) return std::nullopt;
  const std::optional<Piece> plain = pieceOf(parts[0]);
  if (!plain) return std::nullopt;
  return Piece{plain->tex, isAbove ? Piece::Kind::Above : Piece::Kind::Below};
}

// A letter alone is a variable if a sign is next to it, as in "N = 5". Digits join a formula too.
void markMathematics(const QString& text, std::vector<Piece>& pieces) {
  static const QRegularExpression kFormula(
      R"((?<![A-Za-z\d'’])(?:[A-Za-z](?![A-Za-z\d'’])|\d+(?:\.\d+)?(?![A-Za-z])|[\x01()/ ])+)");
  QString outline = text;
  for (int k = 0; k < text.size(); ++k)
    if (pieces[k].kind != Piece::Kind::Words) outline[k] = u'\x01';
  for (auto matches = kFormula.globalMatch(outline); matches.hasNext();) {
    const QRegularExpressionMatch match = matches.next();
    const QString formula = match.captured().trimmed();
    const qsizetype start = outline.indexOf(formula, match.capturedStart());
    for (qsizetype k = start; formula.contains(u'\x01') && k < start + formula.size(); ++k)
      if (pieces[k].kind == Piece::Kind::Words) pieces[k].kind = Piece::Kind::Mathematics;
  }
}

}  // namespace

std::optional<QString> asTex(const QString& text) {
  using enum Piece::Kind;
  std::vector<Piece> pieces;
  for (const QChar c : text) {
    const std::optional<Piece> piece = pieceOf(c);
    if (!piece) return std::nullopt;
    pieces.push_back(*piece);
  }
  markMathematics(text, pieces);
  pieces.emplace_back();

  QString tex;
  for (Piece before; const Piece& piece : pieces) {
    const bool changes = piece.kind != before.kind;
    if (changes && before.kind >= Above) tex += '}';
    if ((piece.kind == Words) != (before.kind == Words)) tex += '$';
    if (changes && piece.kind >= Above) {
      // An empty group takes a second script, which TeX would otherwise refuse.
      if (before.kind >= Above || before.tex.trimmed().isEmpty()) tex += "{}";
      tex += piece.kind == Above ? "^{" : "_{";
    }
    tex += piece.tex;
    before = piece;
  }
  return tex;
}

}  // namespace triptych::ui
