#include "ui/shell/help/manual.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextDocument>

#include "ui/kit/files.h"

namespace triptych::ui {

std::vector<ManualSection> manualSections() {
  std::vector<ManualSection> sections;
  for (const QString name :
       {"window", "work", "lectures", "scene-text", "tasks", "homework", "exporting", "hats", "hex",
        "hex-play", "three-player", "glossary", "commands", "facts", "installing", "solver",
        "performance", "architecture", "sources"}) {
    QTextDocument chapter;
    chapter.setMarkdown(QString::fromStdString(readText(":/docs/" + name + ".md")));
    for (QTextBlock block = chapter.begin(); block.isValid(); block = block.next()) {
      if (const int level = block.blockFormat().headingLevel(); level > 0)
        sections.push_back(
            {"qrc:/docs/" + name + ".md#" + anchorOf(block.text()), block.text(), level == 1});
      if (!sections.empty()) sections.back().text += block.text() + ' ';
    }
  }
  return sections;
}

QString anchorOf(const QString& heading) {
  static const QRegularExpression kPunctuation(R"([^\w -])");
  return heading.toLower().remove(kPunctuation).replace(' ', '-');
}

}  // namespace triptych::ui
