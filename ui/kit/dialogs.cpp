#include "ui/kit/dialogs.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>

#include "core/common/input_error.h"

namespace triptych::ui {
namespace {

QString lastFolder() {
  return QSettings().value("folder", QDir::homePath()).toString();
}

QString answerOf(QFileDialog& dialog) {
  if (dialog.exec() != QDialog::Accepted) return {};
  QString path = dialog.selectedFiles().constFirst();
  QSettings().setValue("folder", QFileInfo(path).absolutePath());
  return path;
}

}  // namespace

bool reportingErrors(QWidget* parent, const QString& title, const std::function<void()>& action) {
  try {
    action();
    return true;
  } catch (const InputError& error) {
    QMessageBox box(QMessageBox::Warning, title, title, QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(title + "\n\n" + QString::fromUtf8(error.what()));
    box.exec();
    return false;
  }
}

std::optional<int> askToChoose(QWidget* parent, const QString& title, const QString& question,
                               const QStringList& choices, const QString& backOut) {
  QMessageBox box(QMessageBox::Question, title, {}, QMessageBox::NoButton, parent);
  box.setTextFormat(Qt::PlainText);
  box.setText(question);
  QList<QPushButton*> buttons;
  for (const QString& choice : choices) buttons << box.addButton(choice, QMessageBox::AcceptRole);
  box.setEscapeButton(box.addButton(backOut, QMessageBox::RejectRole));
  box.setDefaultButton(buttons.front());
  box.exec();
  const auto chosen = static_cast<int>(buttons.indexOf(box.clickedButton()));
  return chosen < 0 ? std::nullopt : std::optional(chosen);
}

QString askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion,
                       const QStringList& filters) {
  QFileDialog dialog(parent, title, lastFolder());
  dialog.setAcceptMode(QFileDialog::AcceptSave);
  dialog.setNameFilters(filters);
  dialog.selectFile(suggestion);
  const auto useExtension = [&dialog](const QString& filter) {
    dialog.setDefaultSuffix(filter.section('.', -1).chopped(1));
  };
  useExtension(filters.front());
  QObject::connect(&dialog, &QFileDialog::filterSelected, useExtension);
  return answerOf(dialog);
}

QString askWhatToOpen(QWidget* parent, const QString& title, const QStringList& filters) {
  QFileDialog dialog(parent, title, lastFolder());
  dialog.setFileMode(QFileDialog::ExistingFile);
  dialog.setNameFilters(filters + QStringList{QObject::tr("All files (*)")});
  return answerOf(dialog);
}

QString askForFolder(QWidget* parent, const QString& title) {
  QFileDialog dialog(parent, title, lastFolder());
  dialog.setFileMode(QFileDialog::Directory);
  dialog.setOption(QFileDialog::ShowDirsOnly);
  return answerOf(dialog);
}

}  // namespace triptych::ui
