#include "ui/shell/stage/ink_tools.h"

#include <QToolButton>

namespace triptych::ui {

namespace {

class Swatch : public QToolButton {
 public:
  Swatch(InkMark::Colour colour, const QString& name) : colour_(colour) {
    setAccessibleName(name);
    setToolTip(toolTipFor(name));
    setFocusPolicy(Qt::TabFocus);
  }

 protected:
  void paintEvent(QPaintEvent* event) override {
    QToolButton::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    drawDisc(painter, QRectF(rect()).center(), (isChecked() ? 0.3 : 0.2) * height(),
             inkColour(InkMark::Tool::Pen, colour_, appliedStyle()));
  }

 private:
  InkMark::Colour colour_;
};

}  // namespace

std::vector<InkToolName> inkToolNames() {
  return {{InkTool::Pen, "pen", InkTools::tr("Pen"), Qt::CTRL | Qt::Key_P},
          {InkTool::Highlighter, "highlighter", InkTools::tr("Highlighter"), Qt::CTRL | Qt::Key_I},
          {InkTool::Label, "text", InkTools::tr("Typed label"), Qt::CTRL | Qt::Key_T},
          {InkTool::Eraser, "eraser", InkTools::tr("Eraser"), Qt::CTRL | Qt::Key_K}};
}

InkTools::InkTools(InkLayer& ink) {
  setObjectName("inkTools");
  setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
  setLayout(makeRow({}, 1));
  layout()->setContentsMargins(3, 2, 3, 2);
  const auto add = [&](QToolButton* button, const std::function<void()>& choose,
                       const std::function<bool()>& isChosen) {
    button->setCheckable(true);
    connect(button, &QToolButton::clicked, this, choose);
    connect(&ink, &InkLayer::toolChanged, button,
            [button, isChosen] { button->setChecked(isChosen()); });
    append(button);
  };
  for (const auto& [tool, icon, name, key] : inkToolNames())
    add(
        new IconButton(icon, name, key), [&ink, chosen = tool] { ink.toggle(chosen); },
        [&ink, chosen = tool] { return ink.tool() == chosen; });
  using enum InkMark::Colour;
  for (const auto& [colour, name] : {std::pair{Red, tr("Red ink")},
                                     {Blue, tr("Blue ink")},
                                     {Green, tr("Green ink")},
                                     {Plain, tr("Plain ink")}})
    add(
        new Swatch(colour, name), [&ink, chosen = colour] { ink.setColour(chosen); },
        [&ink, chosen = colour] {
          return ink.colour() == chosen &&
                 (ink.tool() == InkTool::Pen || ink.tool() == InkTool::Label);
        });
}

}  // namespace triptych::ui
