#include "ui/shell/editor/insert_menu.h"

#include "ui/kit/widgets/dialogs.h"
#include "ui/shell/scene/quotations.h"

namespace triptych::ui {

void fillInsertMenu(QMenu& menu, SourceBox& box, const Workspace& workspace) {
  const auto addBlock = [&](const QString& name, const QString& snippet) {
    menu.addAction(name, &box, [&box, snippet] { box.insertBlock(snippet); });
  };
  addBlock(QObject::tr("Theorem"), QObject::tr("> **Theorem.** ‸"));
  addBlock(QObject::tr("Definition"), QObject::tr("> **Definition.** ‸"));
  addBlock(QObject::tr("List that comes click by click"), "+ ‸\n+ ");
  addBlock(QObject::tr("Pause for a click"), ". . .");
  addBlock(QObject::tr("Table"), "| ‸ |  |\n| --- | --- |\n|  |  |");
  menu.addSeparator();
  menu.addAction(QObject::tr("Formula within the line"), &box,
                 [&box] { box.insertSnippet("$‸$"); });
  addBlock(QObject::tr("Formula on a line of its own"), "$$‸$$");
  addBlock(QObject::tr("Aligned equations"),
           "$$\\begin{aligned}\n‸a &= b \\\\\n  &= c\n\\end{aligned}$$");
  addBlock(QObject::tr("Cases"),
           "$$‸f(x) = \\begin{cases}\n1 & \\text{if } x > 0 \\\\\n0 & "
           "\\text{otherwise}\n\\end{cases}$$");
  addBlock(QObject::tr("Matrix"), "$$\\begin{pmatrix}\n‸a & b \\\\\nc & d\n\\end{pmatrix}$$");
  menu.addSeparator();
  menu.addAction(QObject::tr("Image from a file…"), &box, [&box] {
    const QString path = askWhatToOpen(&box, QObject::tr("Insert an image"),
                                       {QObject::tr("Images (*.png *.jpg *.jpeg)")});
    if (!path.isEmpty()) box.insertImageFile(path);
  });

  QMenu* facts = menu.addMenu(QObject::tr("Fact from the figure"));
  const PageSession& session = workspace.current();
  const Analysis& analysis = session.figure()->analysis();
  const Facts known = analysis.facts(session.view().step);
  for (const Fact& fact : known.all()) {
    const QString name = QString::fromStdString(std::string(fact.name));
    facts->addAction(name + '\t' + quotationOf(fact, analysis, session.view()).words.left(40), &box,
                     [&box, name] { box.insertSnippet("{{" + name + "}}"); });
  }
  facts->setEnabled(!facts->isEmpty());
}

}  // namespace triptych::ui
