#pragma once

#include <QFrame>
#include <QLabel>

namespace triptych::ui {

/// Messages across the top of the window, which stay until they are dismissed. It is hidden while
/// it has none.
class Banner : public QFrame {
  Q_OBJECT

 public:
  Banner();

  /// Plain text.
  void add(const QString& message);
  void clear();
  /// While it is held back, as from a class, it shows nothing.
  void setHeldBack(bool heldBack);

 private:
  void refresh();

  QLabel* text_;
  QStringList messages_;
  bool isHeldBack_ = false;
};

}  // namespace triptych::ui
