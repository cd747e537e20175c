#include "tests/support/dialog_robot.h"

#include <gmock/gmock.h>

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QProgressDialog>

namespace triptych::test {

DialogRobot::DialogRobot(Reply reply) : reply_(std::move(reply)) {
  QObject::connect(&watch_, &QTimer::timeout, [this] { answer(); });
  watch_.start(1);
}

void DialogRobot::answer() {
  auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
  if (!dialog || qobject_cast<QProgressDialog*>(dialog)) return;
  if (const auto* box = qobject_cast<QMessageBox*>(dialog)) {
    QStringList buttons;
    for (const QAbstractButton* button : box->buttons()) buttons << button->text().remove('&');
    const QString reply = reply_({box->text(), buttons});
    EXPECT_TRUE(reply.isEmpty() || buttons.contains(reply))
        << "no button " << reply.toStdString() << " under: " << box->text().toStdString();
    buttons.contains(reply) ? box->buttons()[buttons.indexOf(reply)]->click() : dialog->reject();
    return;
  }
  const QString reply = reply_({dialog->windowTitle(), {}});
  if (reply.isEmpty()) {
    dialog->reject();
    return;
  }
  if (dialog->inherits("triptych::ui::ExportDialog")) {
    const auto buttons = dialog->findChildren<QAbstractButton*>();
    for (const QString& name : reply.split('|')) {
      const auto button = std::ranges::find_if(
          buttons, [&](const auto* b) { return b->isVisible() && b->text() == name; });
      EXPECT_NE(button, buttons.end()) << "no " << name.toStdString();
      if (button != buttons.end()) (*button)->click();
    }
    dialog->accept();
    return;
  }
  // A file dialog's own question about replacing a file is Qt's, and is taken as answered.
  if (auto* files = qobject_cast<QFileDialog*>(dialog)) {
    files->setOption(QFileDialog::DontConfirmOverwrite);
    files->findChild<QAbstractItemView*>("listView")->clearSelection();
  }
  auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
  (name ? name : dialog->findChild<QLineEdit*>())->setText(reply);
  dialog->accept();
}

std::string replying(const QStringList& replies, const std::function<void()>& action) {
  QStringList asked;
  {
    const DialogRobot robot([&](const DialogRobot::Dialog& dialog) {
      asked << dialog.text;
      return replies.value(asked.size() - 1);
    });
    action();
  }
  std::string all = asked.join('\n').toStdString();
  EXPECT_EQ(asked.size(), replies.size()) << all;
  return all;
}

}  // namespace triptych::test
