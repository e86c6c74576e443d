missing:
  en: The stored file is gone. Screen the file again.
  ru: Сохранённый файл пропал. Загрузите его заново.
altered:
  en: The stored file was changed. Screen the file again.
  ru: Сохранённый файл был изменён. Загрузите его заново.
no_bucket:
  en: S3 answered NoSuchBucket. Check CONTRACTS_S3_BUCKET, or create the bucket with `contracts init`.
  ru: Сервер S3 ответил NoSuchBucket. Проверьте CONTRACTS_S3_BUCKET или создайте бакет командой `contracts init`.
refused:
  en: S3 answered {code}. Check the server, CONTRACTS_S3_BUCKET, S3_SERVER_SIDE_ENCRYPTION and the AWS keys.
  ru: Сервер S3 ответил {code}. Проверьте сервер, CONTRACTS_S3_BUCKET, S3_SERVER_SIDE_ENCRYPTION и ключи AWS.
unusable:
  en: S3 cannot be used ({error}). Check the server, CONTRACTS_S3_ENDPOINT_URL and the AWS keys.
  ru: Хранилище S3 недоступно ({error}). Проверьте сервер, CONTRACTS_S3_ENDPOINT_URL и ключи AWS.
# The S3 inbox retries a stored refusal whose English begins with "S3 answered", as these two do.
archived:
  en: S3 answered InvalidObjectState for this object. Restore it from its archive storage class.
  ru: На запрос этого объекта сервер S3 ответил InvalidObjectState. Восстановите объект из архивного класса хранения.
unreadable:
  en: S3 answered {code} for this object. Let our keys read it and use its KMS key, or put it again.
  ru: >-
    На запрос этого объекта сервер S3 ответил {code}. Дайте ключам приложения доступ к объекту и его ключу KMS
    или загрузите объект заново.
versions_kept:
  en: >-
    The bucket keeps versions of the file, and S3 answered {code} when they were to be deleted. Allow
    s3:ListBucketVersions and s3:DeleteObjectVersion, or lift the Object Lock, and delete again.
  ru: >-
    В бакете хранятся версии файла, и при их удалении сервер S3 ответил {code}. Разрешите
    s3:ListBucketVersions и s3:DeleteObjectVersion или снимите Object Lock, затем повторите удаление.
