# Refusals. `refusals.py` builds each name from the failure's code and a cause.
empty_file:
  en: The file is empty. Save or copy it again.
  ru: Файл пуст. Сохраните или скопируйте его заново.
empty_text:
  en: The file holds no readable text. Check that it is the right file; if it is a scan or holds pictures of pages, scan them again to PDF at 300 dpi.
  ru: В файле нет читаемого текста. Проверьте, тот ли это файл; если это скан или изображения страниц, отсканируйте их заново в PDF с разрешением 300 dpi.
empty_archive:
  en: The archive holds no files. Pack it again.
  ru: В архиве нет файлов. Упакуйте его заново.

encrypted_document:
  en: The document is protected by a password. Open it and save a copy without one.
  ru: Документ защищён паролем. Откройте его и сохраните копию без пароля.
encrypted_archive:
  en: The archive is protected by a password. Unpack it and send the files.
  ru: Архив защищён паролем. Распакуйте его и отправьте файлы.
encrypted_mail:
  en: The mail is encrypted. Open it in your mail program and save its attachments.
  ru: Письмо зашифровано. Откройте его в почтовой программе и сохраните вложения.
encrypted_container:
  en: The file is encrypted for the holder of a key. Decrypt it with the program that keeps your key, and send the document.
  ru: Файл зашифрован для владельца ключа. Расшифруйте его в программе, где хранится ваш ключ, и отправьте документ.
encrypted_pdf:
  en: The PDF needs a password to open. Save a copy without the password.
  ru: PDF открывается только с паролем. Сохраните копию без пароля.
encrypted_pdf_rights:
  en: The PDF is locked by a certificate or by rights management. Save an open copy.
  ru: PDF защищён сертификатом или системой управления правами. Сохраните незащищённую копию.

corrupt_file:
  en: The file is damaged or cut short. Ask for a new copy.
  ru: Файл повреждён или обрезан. Запросите новую копию.
corrupt_document:
  en: The document is damaged or cut short. Ask for a new copy.
  ru: Документ повреждён или обрезан. Запросите новую копию.
corrupt_archive:
  en: The archive is damaged or cut short. Ask for a new copy.
  ru: Архив повреждён или обрезан. Запросите новую копию.
corrupt_member:
  en: The file in the archive is damaged or cut short. Ask for a new copy.
  ru: Файл в архиве повреждён или обрезан. Запросите новую копию.
corrupt_image:
  en: The image is damaged or cut short. Ask for a new copy.
  ru: Изображение повреждено или обрезано. Запросите новую копию.
corrupt_message:
  en: The message is damaged or cut short. Ask for a new copy.
  ru: Письмо повреждено или обрезано. Запросите новую копию.
corrupt_signature:
  en: The signed file is damaged or cut short. Ask for a new copy.
  ru: Файл с электронной подписью повреждён или обрезан. Запросите новую копию.
corrupt_pdf:
  en: The PDF is damaged or cut short. Ask for a new copy.
  ru: PDF повреждён или обрезан. Запросите новую копию.

damaged:
  en: "The document is damaged: {how}. Ask for another copy, or open it and save it again."
  ru: "Документ повреждён: {how}. Запросите другую копию или откройте его и сохраните заново."
damaged_no_text:
  en: its text is missing
  ru: в нём отсутствует текст
damaged_unconvertible:
  en: LibreOffice cannot open it
  ru: LibreOffice не может его открыть
damaged_xml:
  en: its XML is not well formed
  ru: в его XML есть синтаксические ошибки
damaged_entities:
  en: its XML declares entities, which are never loaded
  ru: в его XML объявлены сущности, а они никогда не загружаются
damaged_package:
  en: it is cut short or is not a whole zip package
  ru: он обрезан или не является целым zip-пакетом
damaged_missing_part:
  en: a part of it is missing
  ru: одна из его частей отсутствует
damaged_compression:
  en: it is packed in a way that word processors do not read
  ru: он сжат способом, который текстовые редакторы не поддерживают
damaged_part:
  en: a part of it cannot be unpacked
  ru: одну из его частей не удаётся распаковать
damaged_inserted_file:
  en: a file inside it is of a kind that Word does not merge
  ru: в него вставлен файл такого типа, который Word не встраивает
damaged_no_main_part:
  en: its main part is missing
  ru: отсутствует его основная часть
damaged_no_body:
  en: it has no body of text
  ru: в нём нет основного текста
damaged_cut_short:
  en: it is cut short
  ru: он обрезан
damaged_not_rtf:
  en: it does not begin as RTF does
  ru: его начало не соответствует формату RTF
damaged_endless_deletion:
  en: a tracked deletion in it never ends
  ru: у одного из удалений в режиме правки нет конца

unsupported_unknown:
  en: This is not a document of a known format. Save the document as DOCX or PDF.
  ru: Формат файла не распознан. Сохраните документ в формате DOCX или PDF.
unsupported_zip:
  en: This is a zip archive, not one document. Screen the archive, or unpack it first.
  ru: Это zip-архив, а не отдельный документ. Отправьте на проверку весь архив или сначала распакуйте его.
unsupported_page:
  en: This is not a picture. Give only the photos or scans of the pages.
  ru: Это не изображение. Выберите только фотографии или сканы страниц.
not_joined:
  en: "The pages were not joined, because of {name}. {why}"
  ru: "Страницы не объединены из-за файла {name}. {why}"
unsupported_link:
  en: This is a link to a file. Put the file itself in the archive.
  ru: Это ссылка на файл. Положите в архив сам файл.
unsupported_compression:
  en: This is packed by a method that is not read, such as Deflate64, LZMA or PPMd in a zip. Unpack the archive and send the files.
  ru: Файл сжат неподдерживаемым методом, например Deflate64, LZMA или PPMd. Распакуйте архив и отправьте файлы.
unsupported_spreadsheet:
  en: This is a spreadsheet in a format that is not read. Save it as XLSX.
  ru: Это электронная таблица в неподдерживаемом формате. Сохраните её в формате XLSX.
unsupported_presentation:
  en: This is a presentation. If it holds a contract, save it as PDF.
  ru: Это презентация. Если в ней договор, сохраните её в формате PDF.
unsupported_signature:
  en: This is a certificate, or a container that holds neither a document nor its signature. Send the document itself.
  ru: Это сертификат или контейнер, в котором нет ни документа, ни его подписи. Отправьте сам документ.
unsupported_recording:
  en: This is a sound or video recording. Send the contract itself, as DOCX or PDF.
  ru: Это аудио- или видеозапись. Отправьте сам договор в формате DOCX или PDF.
unsupported_picture:
  en: This is a GIF, AVIF or JPEG 2000 picture. Save it as JPEG, PNG or PDF.
  ru: Это изображение GIF, AVIF или JPEG 2000. Сохраните его в формате JPEG, PNG или PDF.
unsupported_svg:
  en: This is an SVG drawing. Save it as JPEG, PNG or PDF.
  ru: Это рисунок SVG. Сохраните его в формате JPEG, PNG или PDF.
unsupported_djvu:
  en: This is a DjVu scan. Save it as PDF.
  ru: Это скан DjVu. Сохраните его в формате PDF.
unsupported_volume:
  en: This file is split over several volumes of an archive. Unpack the archive and send the files.
  ru: Файл разбит на несколько томов архива. Распакуйте архив и отправьте файлы.
unsupported_7z:
  en: This is a 7z archive, not one document. Screen the archive, or unpack it first.
  ru: Это архив 7z, а не отдельный документ. Отправьте на проверку весь архив или сначала распакуйте его.
unsupported_tar:
  en: This is a tar or compressed archive. Unpack it, or pack its files as zip.
  ru: Это архив tar или сжатый файл. Распакуйте его или упакуйте файлы в zip.
unsupported_outlook_mailbox:
  en: This is an Outlook mailbox. Save its messages as MSG or EML.
  ru: Это почтовый ящик Outlook. Сохраните письма из него в формате MSG или EML.
unsupported_mailbox:
  en: This is a mailbox of several mails. Save each mail as EML.
  ru: Это почтовый ящик с несколькими письмами. Сохраните каждое письмо в формате EML.
unsupported_early_word:
  en: This is a WordPerfect or early Word document. Save the document as DOCX or PDF.
  ru: Это документ WordPerfect или ранней версии Word. Сохраните его в формате DOCX или PDF.
unsupported_postscript:
  en: This is a PostScript file. Save it as PDF.
  ru: Это файл PostScript. Сохраните его в формате PDF.
unsupported_card:
  en: This is a contact card or an invitation. Send the contract itself, as DOCX or PDF.
  ru: Это карточка контакта или приглашение. Отправьте сам договор в формате DOCX или PDF.
unsupported_shortcut:
  en: This is a shortcut. Send the file that it points to.
  ru: Это ярлык. Отправьте файл, на который он указывает.
unsupported_program:
  en: This is a program. Send the contract itself, as DOCX or PDF.
  ru: Это программа. Отправьте сам договор в формате DOCX или PDF.
unsupported_apple:
  en: This is an Apple Pages, Numbers or Keynote file. Export it as DOCX or PDF.
  ru: Это файл Apple Pages, Numbers или Keynote. Экспортируйте его в DOCX или PDF.
unsupported_ebook:
  en: This is an e-book, a drawing or an XPS file. Save it as PDF.
  ru: Это электронная книга, рисунок или файл XPS. Сохраните файл в формате PDF.
unsupported_office:
  en: This is an Office file, but no Word document or Outlook message. Save the document as DOCX or PDF.
  ru: Это файл Office, но не документ Word и не письмо Outlook. Сохраните документ в формате DOCX или PDF.
unsupported_xml:
  en: This is XML, not a document for reading. Save its printed form as PDF or DOCX.
  ru: Это данные XML, а не документ для чтения. Сохраните печатную форму в формате PDF или DOCX.
unsupported_xfa:
  en: This is a dynamic XFA form. Open it in Adobe Reader and print it to PDF.
  ru: Это динамическая форма XFA. Откройте её в Adobe Reader и напечатайте в PDF.

too_large_file:
  en: The file is larger than {megabytes:.4g} MB. Split it into parts.
  ru: Файл больше {megabytes:.4g} МБ. Разделите его на части.
too_large_markup:
  en: The document holds more than {limit:,} pieces of markup. Split it into parts.
  ru: В документе больше {limit} элементов разметки. Разделите его на части.
too_large_cells:
  en: The workbook has more than {limit:,} cells. Save only the sheets that are needed.
  ru: В книге больше {limit} ячеек. Сохраните только нужные листы.
too_large_pages:
  en: The file has more than {limit:,} pages. Split it into parts.
  ru: В файле больше {limit} страниц. Разделите его на части.
too_large_pixels:
  en: A picture has more than {limit:,} pixels. Scan it again at 300 dpi.
  ru: В изображении больше {limit} пикселей. Отсканируйте его заново с разрешением 300 dpi.
too_large_characters:
  en: The text is longer than {limit:,} characters. Split it into parts.
  ru: Текст длиннее {limit} знаков. Разделите его на части.
too_large_lines:
  en: The text has more than {limit:,} lines. Split it into parts.
  ru: В тексте больше {limit} строк. Разделите его на части.
too_large_nesting:
  en: The file's parts are nested too deeply. Save it as PDF.
  ru: Части файла вложены друг в друга слишком глубоко. Сохраните его в формате PDF.
too_large_archive_files:
  en: The archive holds more than {limit:,} files. Split it into parts.
  ru: В архиве больше {limit} файлов. Разделите его на части.
too_large_archive_directory:
  en: The archive holds too many files. Split it into parts.
  ru: В архиве слишком много файлов. Разделите его на части.
too_large_archive_depth:
  en: Archives are nested more than {limit} deep. Unpack the inner ones.
  ru: Глубина вложенности архивов больше {limit}. Распакуйте внутренние архивы.
too_large_signature_depth:
  en: Signatures are nested more than {limit} deep. Send the document itself.
  ru: Глубина вложенности подписей больше {limit}. Отправьте сам документ.
too_large_signers:
  en: The file has more than {limit} signatures or certificates. Send the document itself.
  ru: В файле больше {limit} подписей или сертификатов. Отправьте сам документ.
too_large_archive_unpacked:
  en: The archive unpacks to more than {megabytes:.4g} MB and {ratio} times its own size. Unpack it and send the files.
  ru: После распаковки архив занимает больше {megabytes:.4g} МБ и более чем в {ratio} раз превышает свой размер. Распакуйте его и отправьте файлы.
too_large_unpacked:
  en: The document unpacks to more than {megabytes:.4g} MB. Split it into parts.
  ru: После распаковки документ занимает больше {megabytes:.4g} МБ. Разделите его на части.
too_large_parts:
  en: The document has more than {limit:,} parts. Split it into parts.
  ru: В документе больше {limit} внутренних файлов. Разделите его на части.
too_large_pictures:
  en: The document has more than {limit:,} pictures of pages. Split it into parts.
  ru: В документе больше {limit} изображений страниц. Разделите его на части.
too_large_inserted_depth:
  en: The document has files inside files too many levels deep. Split it into parts.
  ru: Файлы в документе вложены друг в друга слишком глубоко. Разделите его на части.
too_large_conversion:
  en: LibreOffice did not convert the file in {seconds:g} seconds. Open it and save it as DOCX.
  ru: LibreOffice не успел преобразовать файл за {seconds:g} с. Откройте его и сохраните в формате DOCX.
too_large_rtf_depth:
  en: The document has groups nested more than {limit:,} deep. Split it into parts.
  ru: Глубина вложенности групп в документе больше {limit}. Разделите его на части.
too_large_rtf_table:
  en: The document has a table of fonts, styles or lists that is too large. Split it into parts.
  ru: В документе слишком большая таблица шрифтов, стилей или списков. Разделите его на части.
too_large_html_tags:
  en: The page has more than {limit:,} tags. Split it into parts.
  ru: На странице больше {limit} тегов. Разделите её на части.
too_large_html_depth:
  en: The page has elements more than {limit:,} deep. Print it to PDF.
  ru: Глубина вложенности элементов страницы больше {limit}. Напечатайте её в PDF.
too_large_html_styles:
  en: The page's styles are too many to apply. Print it to PDF.
  ru: На странице слишком много стилей. Напечатайте её в PDF.
too_large_mail:
  en: The mail is larger than {megabytes:.4g} MB or {lines:,} lines. Save its attachments and send them.
  ru: Письмо больше {megabytes:.4g} МБ или длиннее {lines} строк. Сохраните вложения и отправьте их.
too_large_mail_depth:
  en: Mails are nested more than {limit} deep. Save the innermost one and send it.
  ru: Глубина вложенности писем больше {limit}. Сохраните самое внутреннее письмо и отправьте его.
too_large_mail_parts:
  en: The mail has more than {limit:,} parts. Save its attachments and send them.
  ru: В письме больше {limit} частей. Сохраните вложения и отправьте их.
too_large_mail_nesting:
  en: The mail's parts are nested too deeply. Save its attachments and send them.
  ru: Части письма вложены друг в друга слишком глубоко. Сохраните вложения и отправьте их.

# Other failures.
no_such_page:
  en: "There is no page {number}: the document has {count}."
  ru: "Страницы {number} нет. Всего страниц в документе: {count}."
unar_missing:
  en: The program unar is not installed, and a RAR archive needs it. Install the package unar, or send the files unpacked.
  ru: Для архива RAR нужна программа unar, а она не установлена. Установите пакет unar или отправьте файлы без архива.
libreoffice_missing:
  en: LibreOffice is not installed, and a DOC file needs it. Install the package libreoffice-writer, or save the file as DOCX.
  ru: Для файла DOC нужен LibreOffice, а он не установлен. Установите пакет libreoffice-writer или сохраните файл в формате DOCX.
libreoffice_broken:
  en: LibreOffice does not start, or lacks Writer, and a DOC file needs it. Install the package libreoffice-writer, or save the file as DOCX.
  ru: Для файла DOC нужен LibreOffice, а он не запускается или установлен без Writer. Установите пакет libreoffice-writer или сохраните файл в формате DOCX.
libreoffice_killed:
  en: LibreOffice was stopped while converting the file. Try again.
  ru: LibreOffice был остановлен во время преобразования файла. Повторите попытку.
tesseract_missing:
  en: Scans need Tesseract, which is not installed. Install tesseract-ocr, tesseract-ocr-rus and tesseract-ocr-eng, and tesseract-ocr-bel for Belarusian.
  ru: Для сканов нужен Tesseract, а он не установлен. Установите tesseract-ocr, tesseract-ocr-rus и tesseract-ocr-eng, а для белорусского языка — tesseract-ocr-bel.
tesseract_lacks_language:
  en: Tesseract lacks a language that scans need. Install {packages}.
  ru: В Tesseract нет языка, нужного для сканов. Установите {packages}.
tesseract_languages_broken:
  en: Tesseract cannot load its languages. Reinstall their packages.
  ru: Tesseract не может загрузить языки. Переустановите их пакеты.
tesseract_failed:
  en: Tesseract ended with status {status}. Try again.
  ru: Tesseract завершился с кодом {status}. Повторите попытку.
ocr_timeout:
  en: OCR took longer than its time limit. Try again when the machine is less busy.
  ru: Распознавание не уложилось в отведённое время. Повторите попытку, когда компьютер будет меньше загружен.

# Warnings about a file's text.
encoding_unclear:
  en: The encoding is unclear, as the file does not state it and too few of its letters tell. It was taken to be {encoding}. If any words look wrong, save the file as UTF-8.
  ru: Кодировка в файле не указана, а по его буквам её не удалось определить точно. Выбрана {encoding}. Если какие-то слова выглядят неправильно, сохраните файл в UTF-8.
paragraphs_unclear:
  en: "The lines are wrapped, with no empty lines or indents between paragraphs, so some paragraphs may be joined. Doubtful places: {count}, the first at «{words}». No word is lost."
  ru: "Строки перенесены, а между абзацами нет ни пустых строк, ни отступов, поэтому некоторые абзацы могли слиться. Сомнительных мест: {count}, первое — «{words}». Все слова сохранены."
characters_damaged:
  en: "Some characters are damaged and are shown as \uFFFD."
  ru: "Некоторые символы повреждены и показаны как \uFFFD."
caveat_changes:
  en: The file has unaccepted tracked changes. It was read as if all were accepted.
  ru: В файле есть непринятые исправления. Он прочитан так, как если бы все они были приняты.
caveat_hidden:
  en: The file has hidden text, which was left out.
  ru: В файле есть скрытый текст, он пропущен.
caveat_unseen:
  en: The file has text that the page does not show, such as white on white. It was left out.
  ru: В файле есть текст, которого не видно на странице, например белый на белом. Он пропущен.
caveat_pale:
  en: The file has white text near a picture or a shape. It was read, but may not be visible. Check it against the original.
  ru: В файле есть белый текст рядом с рисунком или фигурой. Он прочитан, но может быть не виден. Сверьте с оригиналом.
caveat_covered:
  en: An opaque shape may hide some text. The words that were found to lie under it were left out. Check the original.
  ru: Непрозрачная фигура может закрывать часть текста. Слова, которые удалось найти под ней, пропущены. Сверьте с оригиналом.
caveat_hidden_cells:
  en: The workbook has sheets, rows or columns that are not shown. They were left out.
  ru: В книге есть листы, строки или столбцы, которые не показаны. Они пропущены.
caveat_uncalculated:
  en: Some formulas have no stored result, so their cells are missing. Open the workbook and save it again.
  ru: У некоторых формул нет сохранённого результата, поэтому их ячейки пропущены. Откройте книгу и сохраните её заново.
caveat_struck_by_rule:
  en: A formatting rule may strike out or hide some text, and was not applied. Check the original.
  ru: Правило оформления может зачёркивать или скрывать часть текста; оно не было применено. Сверьтесь с оригиналом.
caveat_struck:
  en: The file has struck-out text. It was left out, and is kept on record.
  ru: В файле есть зачёркнутый текст. Он исключён из текста и сохранён отдельно.
caveat_renumbered:
  en: Some clause numbers may differ from those that Word shows. Save the file as DOCX to be sure of them.
  ru: Номера некоторых пунктов могут отличаться от тех, что показывает Word. Чтобы получить точные номера, сохраните файл в формате DOCX.
comment_by:
  en: "The file has a comment by {author}, kept as a note: «{text}»"
  ru: "В файле есть комментарий ({author}), он сохранён как примечание: «{text}»"
comment_unsigned:
  en: "The file has a comment, kept as a note: «{text}»"
  ru: "В файле есть комментарий, он сохранён как примечание: «{text}»"
field_unfilled:
  en: "A field is not filled in, and shows its prompt: «{text}»"
  ru: "Поле не заполнено, в нём осталась подсказка: «{text}»"
reference_updated:
  en: "A cross-reference leads to clause {text}, and is read so. The file stores it as {stored}, which Word may still show."
  ru: "Перекрёстная ссылка ведёт на пункт {text} и прочитана так. В файле она сохранена как {stored}, и Word может показывать этот номер."
caveat_objects:
  en: The file has embedded objects (such as a chart or a formula) that were not read.
  ru: В файле есть внедрённые объекты (например, диаграмма или формула), они не прочитаны.
caveat_unfinished:
  en: The file lacks its closing mark, so the end of the text may be missing.
  ru: В файле нет признака конца документа, поэтому окончание текста может отсутствовать.
caveat_unnumbered:
  en: Some automatic numbers could not be worked out, and are missing from the text.
  ru: Часть автоматической нумерации не удалось восстановить, этих номеров в тексте нет.
caveat_reversed:
  en: A list that counts down is numbered upwards.
  ru: Список с обратной нумерацией пронумерован по возрастанию.
caveat_pictures:
  en: The page has large pictures, which are not read. If they hold text, print the page to PDF.
  ru: На странице есть крупные изображения, они не прочитаны. Если в них есть текст, напечатайте страницу в PDF.
caveat_frames:
  en: The page shows other pages in frames; they are not read.
  ru: Страница показывает другие страницы во фреймах, они не прочитаны.
picture_unread:
  en: Picture {number} may hold text, and could not be read.
  ru: Изображение {number} может содержать текст, но прочитать его не удалось.
picture_unread_after:
  en: The picture after the words "{words}" may stand for a word or a figure, and could not be read.
  ru: Изображение после слов «{words}» может заменять слово или число, но прочитать его не удалось.
picture_unsure:
  en: OCR is unsure of picture {number}. Check it against the original.
  ru: Изображение {number} распознано неуверенно. Сверьте текст с оригиналом.
pictures_read:
  en: The text of {count} picture(s) was read by OCR.
  ru: "Распознан текст изображений: {count}."
pdf_repaired:
  en: The PDF is damaged and was repaired to be read. Check that nothing is missing.
  ru: PDF повреждён и был восстановлен для чтения. Проверьте, что ничего не пропало.
pdf_attachments:
  en: The PDF has files attached, which were not read. Save them and add them.
  ru: В PDF есть вложенные файлы, они не прочитаны. Сохраните их и добавьте отдельно.

# Warnings about certain pages. `pages` is the message `page` or `pages`.
page:
  en: page {numbers}
  ru: странице {numbers}
pages:
  en: pages {numbers}
  ru: страницах {numbers}
pages_unread:
  en: "Could not read {pages}: {cause}. Read the original, or ask for a better copy."
  ru: "Не удалось прочитать текст на {pages}: {cause}. Прочитайте оригинал или запросите копию лучшего качества."
pages_unsure:
  en: OCR is unsure of {pages}. Check names and figures against the original.
  ru: Текст на {pages} распознан неуверенно. Сверьте имена, названия и цифры с оригиналом.
pages_with_own_ocr:
  en: The text of {pages} comes from the file's own OCR, and may have errors.
  ru: Текст на {pages} взят из распознанного слоя самого файла и может содержать ошибки.
pages_struck:
  en: Struck-through text on {pages} was left out, and is kept on record.
  ru: Зачёркнутый текст на {pages} исключён и сохранён отдельно.
pages_with_strike:
  en: Words in the scan of {pages} seem to be struck through, and were left out. Check them against the original.
  ru: В скане на {pages} слова похожи на зачёркнутые и исключены из текста. Сверьте их с оригиналом.
pages_with_handwriting:
  en: Handwriting on {pages} was not read. Take any sum or date that is written by hand from the original.
  ru: Рукописный текст на {pages} не прочитан. Суммы и даты, вписанные от руки, смотрите в оригинале.
pages_with_illegible:
  en: Some marks on {pages} could not be read with confidence. They may be faint, smudged or crossed out. Check them against the original.
  ru: Часть знаков на {pages} не удалось уверенно прочитать. Возможно, они бледные, смазаны или зачёркнуты. Сверьте их с оригиналом.
pages_with_over_text:
  en: A seal or a stroke of a pen lies across the text on {pages}. Check the words under it, and whether they are crossed out.
  ru: На {pages} поверх текста стоит печать или проведена черта. Сверьте слова под ней и проверьте, не перечёркнуты ли они.
mark_handwriting:
  en: Handwriting, or marks that are not legible print.
  ru: Рукописный текст или неразборчивые знаки.
mark_illegible:
  en: Marks that could not be read with confidence.
  ru: Знаки, которые не удалось уверенно прочитать.
mark_strike:
  en: Words that seem to be struck through.
  ru: Слова, похожие на зачёркнутые.
mark_seal:
  en: A seal or a signature.
  ru: Печать или подпись.
mark_over_text:
  en: A seal or a stroke of a pen across the text.
  ru: Печать или черта поверх текста.
pages_covered:
  en: Text that is covered up on {pages} was left out.
  ru: Закрытый плашкой или изображением текст на {pages} пропущен.
pages_side_by_side:
  en: A frame or a column stands beside other text on {pages}. Check that the words are read in the right order.
  ru: На {pages} рядом с текстом стоит врезка или колонка. Проверьте, в верном ли порядке прочитаны слова.
pages_in_pieces:
  en: Many sentences on {pages} were read in pieces, so terms and risks in them may be missed. Send the Word file, if there is one.
  ru: На {pages} многие предложения прочитаны по частям, поэтому условия и риски в них могут быть пропущены. Загрузите файл Word, если он есть.
pages_overprinted:
  en: Words are printed across the text on {pages}. They are kept as a note.
  ru: Поверх текста на {pages} напечатаны другие слова. Они сохранены как примечание.
pages_crossed_out:
  en: A line or a scribble crosses the text on {pages}. Check whether words there are crossed out.
  ru: Через текст на {pages} проходит линия или рукописная пометка. Проверьте, не вычеркнуты ли там слова.
pdf_comment:
  en: "A reviewer's comment or annotation on {pages} is kept as a note, outside the clauses: “{text}”."
  ru: "Комментарий рецензента на {pages} сохранён как примечание и не входит в текст пунктов: «{text}»."
pdf_more_comments:
  en: "More comments are kept as notes: {count}."
  ru: "Других комментариев, сохранённых как примечания: {count}."
patch_unread:
  en: "A picture or a drawing holds print that was not read: {cause}."
  ru: "Текст в изображении или рисунке не прочитан: {cause}."
pages_invisible:
  en: Invisible text on {pages} was left out.
  ru: Невидимый текст на {pages} пропущен.
pages_with_illegible_pictures:
  en: The pictures on {pages} have no text that could be read.
  ru: В изображениях на {pages} не нашлось читаемого текста.
unread_damaged:
  en: the file is damaged there
  ru: файл в этом месте повреждён
unread_too_slow:
  en: OCR took longer than its time limit
  ru: распознавание не уложилось в отведённое время
unread_illegible:
  en: OCR found no legible text
  ru: разборчивого текста не найдено
unread_no_tesseract:
  en: its pictures need Tesseract, which is not installed
  ru: для изображений нужен Tesseract, а он не установлен
only_typed_text_read:
  en: "{cause} (the typed text there was read)"
  ru: "{cause} (текстовый слой прочитан)"

# Warnings about a mail.
mail_cut_short:
  en: "The mail is cut short: some of its text or attachments may be missing."
  ru: "Письмо обрезано: часть текста или вложений может отсутствовать."
mail_structure_damaged:
  en: "The mail's structure is damaged: its attachments may be missing."
  ru: "Структура письма повреждена: вложения могут отсутствовать."
mail_body_damaged:
  en: The mail's body is damaged and was not read.
  ru: Текст письма повреждён и не прочитан.
mail_formatted_body_damaged:
  en: The mail's formatted body is damaged and was not read.
  ru: Форматированный текст письма повреждён и не прочитан.
signed_by:
  en: "The certificate of an electronic signature names its signer: {signer}. The signature was not verified."
  ru: "В сертификате электронной подписи указан подписант: {signer}. Подпись не проверялась."
signed:
  en: There is an electronic signature whose signer could not be read. The signature was not verified.
  ru: Есть электронная подпись, подписанта которой не удалось прочитать. Подпись не проверялась.
attachment_named:
  en: The attachment «{name}»
  ru: Вложение «{name}»
attachment_numbered:
  en: Attachment {number}
  ru: Вложение {number}
attachment_small_picture:
  en: "{attachment} is a small picture in the body and was not read."
  ru: "{attachment} — небольшое изображение в тексте письма, оно не прочитано."
attachment_unread:
  en: "{attachment} was not read. {reason}"
  ru: "{attachment} не прочитано. {reason}"
attachment_is_link:
  en: The attachment «{name}» is a link or an embedded object and was not read.
  ru: Вложение «{name}» — ссылка или внедрённый объект, оно не прочитано.
