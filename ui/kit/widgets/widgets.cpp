#include "ui/kit/widgets/widgets.h"

#include <QCoreApplication>
#include <QEvent>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>
#include <QStyle>

#include "ui/kit/paint/drawing.h"
#include "ui/kit/widgets/icons.h"

namespace triptych::ui {
namespace {

class Scrubber : public QSlider {
 public:
  Scrubber() : QSlider(Qt::Horizontal) {}

 protected:
  void mousePressEvent(QMouseEvent* event) override {
    setSliderDown(true);
    mouseMoveEvent(event);
  }

  void mouseMoveEvent(QMouseEvent* event) override {
    if (!isSliderDown()) return;
    const int handle = style()->pixelMetric(QStyle::PM_SliderLength, nullptr, this);
    setSliderPosition(QStyle::sliderValueFromPosition(
        minimum(), maximum(), event->position().toPoint().x() - handle / 2, width() - handle));
  }

  void mouseReleaseEvent(QMouseEvent*) override { setSliderDown(false); }
};

}  // namespace

QLabel* makeLabel(const QString& text, const char* role) {
  auto* label = new QLabel;
  label->setTextFormat(Qt::PlainText);
  label->setText(text);
  label->setIndent(0);  // Or a style with padding would add one.

  label->setProperty("role", role);
  return label;
}

QLabel* makeParagraph(const QString& text, const char* role) {
  QLabel* label = makeLabel(text, role);
  label->setWordWrap(true);
  return label;
}

QPushButton* makeButton(const QString& text, const char* role) {
  auto* button = new QPushButton(QString(text).replace('&', "&&"));
  button->setProperty("role", role);
  button->setAccessibleName(text);
  button->setFocusPolicy(Qt::TabFocus);
  return button;
}

QPushButton* makeMenuButton(const QString& text, const std::function<void(QMenu&)>& fill) {
  QPushButton* button = makeButton(text + " ▾");
  button->setAccessibleName(text);
  auto* menu = new QMenu(button);
  button->setMenu(menu);
  QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, fill] {
    qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu->clear();
    fill(*menu);
  });
  return button;
}

QSlider* makeSlider(const QString& name) {
  auto* slider = new Scrubber;
  slider->setAccessibleName(name);
  slider->setFocusPolicy(Qt::TabFocus);
  return slider;
}

void restyle(QWidget* widget, const char* property, const char* value) {
  if (widget->property(property) == value) return;
  widget->setProperty(property, value);
  widget->style()->unpolish(widget);
  widget->style()->polish(widget);
  // Without this, a label keeps the padding of its former role.
  QEvent changed(QEvent::StyleChange);
  QCoreApplication::sendEvent(widget, &changed);
}

QString toolTipFor(const QString& text, const QKeySequence& key) {
  const QString keys = key.isEmpty() ? "" : " (" + key.toString(QKeySequence::NativeText) + ')';
  return "<p style='white-space:pre'>" + (text + keys).toHtmlEscaped() + "</p>";
}

QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets, int spacing) {
  auto* row = new QHBoxLayout;
  row->setContentsMargins({});
  row->setSpacing(spacing);
  for (QWidget* widget : widgets) {
    if (widget) {
      row->addWidget(widget);
    } else {
      row->addStretch(1);
    }
  }
  return row;
}

QVBoxLayout* makeColumn(QWidget* parent, int spacing, QMargins margins) {
  auto* column = new QVBoxLayout(parent);
  column->setContentsMargins(margins);
  column->setSpacing(spacing);
  return column;
}

TextBox::TextBox(const QString& name) {
  setAccessibleName(name);
  setTabChangesFocus(true);
}

QString TextBox::text() const {
  return document()
      ->toRawText()
      .replace(QChar::ParagraphSeparator, '\n')
      .replace(QChar::LineSeparator, '\n');
}

void TextBox::showText(const QString& shown) {
  if (shown == text()) return;
  const QSignalBlocker quiet(this);
  setPlainText(shown);
}

bool LineBox::event(QEvent* event) {
  const bool isPress = event->type() == QEvent::KeyPress;
  if (isPress || event->type() == QEvent::ShortcutOverride) {
    const auto* key = static_cast<QKeyEvent*>(event);
    if (key->key() == Qt::Key_Escape) {
      event->accept();
      if (isPress) emit abandoned();
      return true;
    }
    if (!isPress && !isModified() &&
        (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)))
      return false;
  }
  return QLineEdit::event(event);
}

IconButton::IconButton(const QString& icon, const QString& name, const QKeySequence& key) {
  setPicture(icon);
  setAccessibleName(name);
  setToolTip(toolTipFor(name, key));
  setFocusPolicy(Qt::TabFocus);
}

void IconButton::setPicture(const QString& icon) {
  if (icon == icon_) return;
  icon_ = icon;
  update();
}

void IconButton::paintEvent(QPaintEvent* event) {
  QToolButton::paintEvent(event);
  const double side = 0.68 * std::min(width(), height());
  QPainter painter(this);
  drawIcon(painter, icon_, centredAt(QRectF(rect()).center(), {side, side}),
           palette().color(QPalette::ButtonText));
}

}  // namespace triptych::ui
