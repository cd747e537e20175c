#include <gmock/gmock.h>

#include <QBuffer>
#include <QPainter>

#include "core/common/random.h"
#include "tests/support/input_errors.h"
#include "ui/kit/text/text_layout.h"
#include "ui/kit/text/typeset.h"

namespace triptych::test {

namespace {

using namespace ui;
using testing::HasSubstr;
using testing::IsEmpty;

TextLayout laidOut(const QString& markdown, const TextSources& sources = {}) {
  return {parseMarkdown(markdown),
          sources,
          {{28, Qt::black, QFont::Normal, Qt::AlignLeft}},
          {600, 400}};
}

std::string errorsOf(const QString& markdown, const TextSources& sources = {}) {
  return laidOut(markdown, sources).errors().join('\n').toStdString();
}

QImage pictureOf(const QString& markdown, const TextSources& sources = {},
                 int clicks = TextLayout::kAllClicks) {
  QImage image(600, 400, QImage::Format_RGB32);
  image.fill(Qt::white);
  QPainter painter(&image);
  laidOut(markdown, sources).paint(painter, {}, clicks);
  return image;
}

std::vector<std::string> formulasIn(const QString& markdown) {
  std::vector<std::string> formulas;
  for (const Block& block : parseMarkdown(markdown).blocks) {
    if (block.kind == Block::Kind::Formula) formulas.push_back(block.detail.toStdString());
    for (const Span& span : block.spans)
      if (span.kind == Span::Kind::Math) formulas.push_back(span.text.toStdString());
  }
  return formulas;
}

TEST(Markdown, LeavesFormulasAloneAndPricesAsText) {
  using testing::ElementsAre;
  EXPECT_THAT(formulasIn(R"($a_1 * b_2 * \{c\}$ and $$x \\ y$$)"),
              ElementsAre(R"(a_1 * b_2 * \{c\})", R"(x \\ y)"));
  EXPECT_THAT(formulasIn(R"(It costs $5 or $6, or \$x\$, or `$y$`.)"), IsEmpty());
}

TEST(Markdown, ReadsWhatAUserOfLatexTypes) {
  using testing::ElementsAre;
  EXPECT_THAT(formulasIn(R"(3$\times$3 or 4$\times$4, $x = 1 $ and $2 = y $, \(a\) and \[b\])"),
              ElementsAre("\\times", "\\times", "x = 1 ", "2 = y ", "a", "b"));
  EXPECT_EQ(plainTextOf(parseMarkdown("Theorem~1, Lemma~2, ``a'' or ``b'', `c' or `d', `f'`")),
            "Theorem\u00a01, Lemma\u00a02, “a” or “b”, ‘c’ or ‘d’, f'");
  EXPECT_EQ(pictureOf("$50% + x$"), pictureOf("$50\\% + x$"));
  EXPECT_THAT(errorsOf("$x$", {R"(\newcommand{\p}[2][P]{#1(#2)})"}),
              HasSubstr("\\p has an optional argument"));
}

TEST(Markdown, DropsNothingInSilence) {
  EXPECT_EQ(plainTextOf(parseMarkdown("[1]: Gale")), "[1]: Gale");
  EXPECT_THAT(errorsOf("| a | b |\n|---|---|\n| 1 | 2 | 3 |"), HasSubstr("more cells"));
  EXPECT_THAT(errorsOf("| a | b |\n|---|---|\n| $|x|$ | \\| |"), IsEmpty());
}

TEST(Markdown, HtmlIsText) {
  const QString html = "<b>x</b> <img src=\"a.png\"> <script>1</script>";
  EXPECT_EQ(plainTextOf(parseMarkdown(html)), html);
}

TEST(Markdown, AnyPlainLineCanBeWrittenAsMarkdown) {
  const QString alphabet = R"(ab1 .*_`$\{}[]()<>&#;!+-~|=:é)";
  const RandomSequence random(1);
  for (std::uint64_t drawn = 0; drawn < 30'000;) {
    QString line;
    for (int k = 0; k < 10; ++k)
      line += alphabet[random.below(static_cast<int>(alphabet.size()), drawn++)];
    line = line.simplified();
    ASSERT_EQ(plainTextOf(parseMarkdownLine(lineAsMarkdown(line))).toStdString(),
              line.toStdString());
    ASSERT_EQ(plainTextOf(parseMarkdown(textAsMarkdown(line))).toStdString(), line.toStdString());
  }
}

TEST(Markdown, ListsAndPausesComeClickByClick) {
  const QString text = "First\n\n+ a\n+ b\n\n. . .\n\nLast";
  EXPECT_EQ(parseMarkdown(text).clicks, 3);
  EXPECT_EQ(pictureOf("First\n. . .\nLast", {}, 0), pictureOf("First"));
  EXPECT_EQ(pictureOf(text, {}, 0), pictureOf("First"));
  EXPECT_EQ(pictureOf(text, {}, 2), pictureOf("First\n\n- a\n- b"));
  EXPECT_NE(pictureOf(text, {}, 3), pictureOf(text, {}, 2));
}

// The widths are those that LaTeX reports with \settowidth, in points at ten to the em.
TEST(Mathematics, IsAsWideAsLatexSetsIt) {
  for (const auto& [tex, points] :
       {std::pair<const char*, double>{R"(f(S) = 1 + \frac{f(S_1) + f(S_2)}{2})", 114.4},
        {R"(\sqrt{a + b} \le \int_0^1 x\,dx)", 77.9},
        {R"(\begin{pmatrix} 1 & \alpha \\ \beta & 2 \end{pmatrix})", 37.3},
        {R"(\begin{cases} x & \text{if } x \ge 0 \\ -x & \text{otherwise} \end{cases})", 73.9},
        {R"(\begin{aligned} a &= b + c \\ &= d \end{aligned})", 39.5}}) {
    const auto formula = typeset({tex, true});
    EXPECT_NEAR(10 * formula->joined().width, points, 0.03 * points) << tex;
  }
}

TEST(Mathematics, UsesTheLecturersMacros) {
  const TextSources sources{
      R"(\newcommand{\R}{\mathbb{Q}} \DeclareMathOperator{\Var}{Var} \newcommand{\half}[1]{\frac{#1}{2}})"};
  EXPECT_EQ(pictureOf(R"($\Var \R \half{x}$)", sources),
            pictureOf(R"($\operatorname{Var} \mathbb{Q} \frac{x}{2}$)"));
  EXPECT_THAT(errorsOf(R"($\half{x}$)"), HasSubstr(R"(Undefined control sequence: \half)"));
}

TEST(Mathematics, CannotReachOutsideTheLecture) {
  for (const char* tex : {R"($\input{secret}$)", R"($\includegraphics{a.png}$)", R"($\href{a}{b}$)",
                          R"($\write18{ls}$)", "![](a.png)"})
    EXPECT_THAT(errorsOf(tex), testing::Not(IsEmpty())) << tex;
}

TEST(Mathematics, WhatIsEndlessOrVastIsRefused) {
  EXPECT_THAT(errorsOf(R"($\a$)", {R"(\def\a{\a\a})"}), HasSubstr("2,000 steps"));
  EXPECT_THAT(errorsOf('$' + QString("x+").repeated(kLongestFormula) + "x$"), HasSubstr("4,000"));
  EXPECT_THAT(errorsOf(QString("$x$ ").repeated(kMostFormulas + 1)), HasSubstr("300"));
  EXPECT_THAT(errorsOf(QString("word ").repeated(kLongestText)), HasSubstr("20,000"));
  EXPECT_THAT(errorsOf('$' + QString("{").repeated(1500) + QString("}").repeated(1500) + '$'),
              testing::Not(IsEmpty()));
  EXPECT_THAT(errorsOf(R"($\frac12$)"), IsEmpty());
}

TEST(Text, QuotesAFactInWordsAndInAFormula) {
  const TextSources sources{.facts = {{"mean", {"62/5", R"(\frac{62}{5})"}}}};
  EXPECT_EQ(pictureOf("{{mean}} or $f = {{mean}}$", sources),
            pictureOf(R"(62/5 or $f = {\frac{62}{5}}$)"));
  for (const char* slip : {"{{median}}", "$x = {{ median }}$"})
    EXPECT_THAT(errorsOf(slip, sources), HasSubstr("median"));
}

TEST(Images, AHugeOneIsRefusedBeforeItIsUnpacked) {
  QImage vast(6000, 6000, QImage::Format_Mono);
  vast.fill(0);
  QBuffer file;
  vast.save(&file, "png");
  EXPECT_THAT(refusal([&] { decodeImage(file.data()); }), HasSubstr("25,000,000"));
  EXPECT_THAT(refusal([&] { decodeImage(file.data().left(12)); }), HasSubstr("damaged"));
}

TEST(Images, OnlyThePixelsAreStored) {
  QImage photograph(5, 4, QImage::Format_RGB32);
  photograph.fill(Qt::red);
  photograph.setText("Place", "at home");
  const QImage stored = decodeImage(fromDataUrl(toDataUrl(encodeImage(photograph))));
  EXPECT_EQ(stored.pixelColor(4, 3), QColor(Qt::red));
  EXPECT_THAT(stored.textKeys(), IsEmpty());
}

}  // namespace

}  // namespace triptych::test
