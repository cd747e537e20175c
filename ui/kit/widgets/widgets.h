#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSlider>
#include <QToolButton>

#include <functional>

// Plain widgets in the program's look. A role names a rule in resources/style.qss. Only Tab gives
// a button the focus, so that after a click the keys still drive the figure.
namespace triptych::ui {

/// Always plain text, whatever it is given.
QLabel* makeLabel(const QString& text, const char* role = "");
QLabel* makeParagraph(const QString& text, const char* role = "");
QPushButton* makeButton(const QString& text, const char* role = "");
/// Its menu is filled afresh each time that it opens.
QPushButton* makeMenuButton(const QString& text, const std::function<void(QMenu&)>& fill);
/// Jumps to wherever it is clicked.
QSlider* makeSlider(const QString& name);

/// Changes a property that the style sheet reads, on a widget that may be showing.
void restyle(QWidget* widget, const char* property, const char* value);

/// A tool tip that stays plain text, with the key that does the same.
QString toolTipFor(const QString& text, const QKeySequence& key = {});

/// A layout without margins. A null widget stands for a stretch.
QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets, int spacing = 6);
QVBoxLayout* makeColumn(QWidget* parent, int spacing, QMargins margins = {});

/// Several lines of plain text. Tab leaves it.
class TextBox : public QPlainTextEdit {
 public:
  explicit TextBox(const QString& name);

  /// Unlike toPlainText(), this keeps no-break spaces.
  QString text() const;
  /// Without a signal, and without moving the cursor if the text is the same.
  void showText(const QString& shown);
};

/// While nothing new has been typed in it, it leaves Undo and Redo to the window.
class LineBox : public QLineEdit {
  Q_OBJECT

 signals:
  /// By Esc, which the window does not hear.
  void abandoned();

 protected:
  bool event(QEvent* event) override;
};

/// One of the pictures in icons.cpp, in the colour of text.
class IconButton : public QToolButton {
 public:
  IconButton(const QString& icon, const QString& name, const QKeySequence& key = {});

  void setPicture(const QString& icon);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  QString icon_;
};

}  // namespace triptych::ui
