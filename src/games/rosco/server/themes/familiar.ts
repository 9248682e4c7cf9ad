import * as z from 'zod';
import { claimSetting } from '../../../../kernel/store/settings-table.ts';
import type { Database } from '../../../../kernel/store/tables.ts';
import { saveBank } from './save-bank.ts';
import { definitionInput } from './schemas.ts';
import { createTheme } from './themes.ts';

/** Loads Familiar on the first start only: renaming or deleting it does not bring it back. */
export function loadFamiliarOnce(db: Database): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    if (!(await claimSetting(transaction, 'rosco_familiar_loaded', '1'))) return;
    const { default: bank } = await import('../../../../../content/rosco/familiar.json');
    const { id } = await createTheme(transaction, bank.name);
    await saveBank(transaction, id, z.array(definitionInput).parse(bank.definitions));
  });
}
