import { type Migration, serialKey } from '../../kernel/store/migrate.ts';

export const roscoClass: Migration = {
  name: '0007-rosco-class',
  async up(db, dialect) {
    await db.schema
      .createTable('rosco_classes')
      .addColumn('id', 'integer', serialKey(dialect))
      .addColumn('code', 'text', (column) => column.notNull().unique().references('rooms.code').onDelete('cascade'))
      .addColumn('theme', 'text', (column) => column.notNull())
      .addColumn('pupils', 'integer', (column) => column.notNull())
      .addColumn('created_at', 'bigint', (column) => column.notNull())
      .execute();
  },
};
