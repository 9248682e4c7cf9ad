import type { LiveRoom } from '../../../../../ui/room/use-room.ts';
import type { BoardView, TeacherCommand } from '../../../classroom/shapes.ts';

/** What every part of the teacher's page is given. */
export interface DeskProps {
  room: LiveRoom<BoardView, TeacherCommand>;
  view: BoardView;
}
