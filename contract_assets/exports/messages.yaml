too_many_rows:
  en: Excel cannot hold so many rows. Export CSV.
  ru: В Excel не помещается столько строк. Выгрузите CSV.
