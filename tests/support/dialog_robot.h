#pragma once

#include <QMessageBox>
#include <QStringList>
#include <QTimer>

#include <functional>

namespace triptych::test {

/// Answers each dialog that opens while it lives, as a user would.
class DialogRobot {
 public:
  struct Dialog {
    /// The text of a message box, or the title of any other dialog.
    QString text;
    /// Empty unless it is a message box.
    QStringList buttons;
  };
  /// Gives a button's text, a file's path, or the text to search a list for. Empty means Cancel.
  /// For the export dialog it gives the things to click, with bars between them.
  using Reply = std::function<QString(const Dialog&)>;

  explicit DialogRobot(Reply reply);

 private:
  void answer();

  Reply reply_;
  QTimer watch_;
};

/// Runs an action, and gives these replies to its dialogs in turn. Returns their texts, each on a
/// line. The test fails if there are more or fewer dialogs than replies.
std::string replying(const QStringList& replies, const std::function<void()>& action);

}  // namespace triptych::test
