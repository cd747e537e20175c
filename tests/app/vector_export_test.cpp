// SVG and TikZ, drawn by other programs and compared with our own pixels.

#include <gmock/gmock.h>

#include <QDir>
#include <QImage>

#include "app/catalogue/catalogue.h"
#include "tests/support/program_test.h"
#include "tests/support/window_test.h"
#include "ui/kit/files.h"

namespace triptych::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// The share of small patches whose colours differ much. Other fonts change only a few.
double difference(const QImage& ours, const QImage& theirs) {
  const auto patches = [&](const QImage& image) {
    return image.scaled(ours.size() / 16, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
  };
  const QImage a = patches(ours);
  const QImage b = patches(theirs);
  int different = 0;
  for (int y = 0; y < a.height(); ++y)
    for (int x = 0; x < a.width(); ++x) {
      const QRgb p = a.pixel(x, y);
      const QRgb q = b.pixel(x, y);
      const int gap = std::abs(qRed(p) - qRed(q)) + std::abs(qGreen(p) - qGreen(q)) +
                      std::abs(qBlue(p) - qBlue(q));
      different += gap > 120 ? 1 : 0;
    }
  return 1.0 * different / (a.width() * a.height());
}

class VectorExport : public ProgramTest {
 protected:
  /// A page of its own size for each figure, in all.pdf.
  void compile(const QStringList& figures) {
    QString tex =
        R"(\documentclass{article}\usepackage{tikz,amsmath,amssymb}\hoffset=-1in\voffset=-1in\begin{document})";
    for (const QString& figure : figures)
      tex += "\n\\setbox0\\hbox{\\input{" + figure +
             R"(}}\pdfpagewidth\wd0\pdfpageheight\ht0\shipout\box0)";
    const auto run =
        runProcess("pdflatex", {"-halt-on-error", "-output-directory", path(""),
                                fileWith("all.tex", tex.toUtf8() + "\n\\end{document}\n")});
    ASSERT_THAT(run.out, HasSubstr("Output written"));
    EXPECT_THAT(run.out, Not(HasSubstr("Font Warning")));
  }

  QString everyPage() const {
    Json scenes = Json::array();
    for (const ui::Page* page : ui::allPages(catalogue())) scenes.push_back({{"page", page->id()}});
    return fileWith("pages.triptych",
                    QByteArray::fromStdString(Json{{"format", 2}, {"scenes", scenes}}.dump()));
  }

  QStringList exported(const QString& lecture, const char* format) {
    const Json result =
        Json::parse(run({"export", lecture, "--out", path("f"), "--format", format, "--json"}).out);
    QStringList files;
    for (const Json& file : result["files"])
      files << QString::fromStdString(file.get<std::string>());
    return files;
  }
};

TEST_F(VectorExport, EveryPageLooksInSvgAsItDoesInPng) {
  const QStringList pngs = exported(everyPage(), "png");
  const QStringList svgs = exported(everyPage(), "svg");
  for (int page = 0; page < svgs.size(); ++page) {
    runProcess("rsvg-convert", {"-z", "2", "-o", path("drawn.png"), svgs[page]});
    const QImage drawn(path("drawn.png"));
    ASSERT_EQ(drawn.size(), QImage(pngs[page]).size()) << page;
    EXPECT_LT(difference(QImage(pngs[page]), drawn), 0.002) << page;
  }
}

TEST_F(VectorExport, EveryPageCompilesInLatexAndLooksAsItDoesInPng) {
  const QStringList pngs = exported(everyPage(), "png");
  ASSERT_NO_FATAL_FAILURE(compile(exported(everyPage(), "tikz")));
  for (int page = 0; page < pngs.size(); ++page) {
    const QString number = QString::number(page + 1);
    runProcess("pdftoppm", {"-r", "192", "-png", "-singlefile", "-f", number, "-l", number,
                            path("all.pdf"), path("drawn")});
    EXPECT_LT(difference(QImage(pngs[page]), QImage(path("drawn.png"))), 0.03) << page;
  }
}

TEST_F(VectorExport, ADenseFigureSaysThatItHasAnImage) {
  EXPECT_THAT(run({"export", "--page", "hex/random", "--out", path("f.tex")}).error,
              HasSubstr("as an image"));
  EXPECT_TRUE(answer({"export", "--page", "hex/walk", "--out", path("f.tex")})["warnings"].empty());
}

TEST_F(VectorExport, WordsStayWordsInTex) {
  Json lecture{{"format", 2}};
  // In Markdown's code, every character stands for itself.
  for (const std::string words : {R"(\input{x} 5% & #1 $a^b_c$ ~ <x> "q" -- Erdős)",
                                  "2²₃² x′² ²' ₁′", R"(} \end{tikzpicture} ^^5c)", "Ж 六 \\relax"})
    lecture["scenes"].push_back({{"text", "`" + words + "`"}});
  ASSERT_NO_FATAL_FAILURE(
      compile(exported(fileWith("l.triptych", QByteArray::fromStdString(lecture.dump())), "tikz")));
  EXPECT_THAT(runProcess("pdftotext", {path("all.pdf"), "-"}).out,
              testing::AllOf(HasSubstr("\\input{x}"), HasSubstr("5% & #1")));
}

}  // namespace
}  // namespace triptych::test
